import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { createProgramme, updateProgramme, type Programme } from '../../../../contracts/content/programmes';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { ChoiceCards } from '../../../ui/choice-cards';
import { Checkbox, TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { CoverField } from '../covers/cover-field';
import { saveContent } from '../editor/edits';

const ORDERS: { value: Programme['order']; title: string; text: string }[] = [
  { value: 'strict', title: 'Video für Video', text: 'Ein Video öffnet sich, wenn das davor abgeschlossen ist.' },
  { value: 'modules', title: 'Modul für Modul', text: 'Ein Modul öffnet sich ganz, wenn das davor abgeschlossen ist.' },
  { value: 'free', title: 'Frei', text: 'Deine Kunden wählen selbst, womit sie weitermachen.' },
];

const schema = z.required(z.pick(updateProgramme.input, { name: true, order: true, sharing: true, offline: true }));

interface ProgrammeFormProps {
  /** Absent for a new one. */
  programme?: Programme;
  onCreated?: (programme: Programme) => void;
  onClose: () => void;
  children?: ReactNode;
}

export function ProgrammeForm({ programme, onCreated, onClose, children }: ProgrammeFormProps) {
  const hasQuestions = programme !== undefined && (programme.hasQuestions === true || !programme.sharing);
  const { field, ...status } = useCallForm({
    schema,
    defaultValues: {
      name: programme?.name ?? '',
      order: programme?.order ?? 'strict',
      sharing: programme?.sharing ?? true,
      offline: programme?.offline ?? false,
    },
    async send(input): Promise<void> {
      if (programme) await saveContent(api(updateProgramme, { params: programme, input: status.changed(input) }));
      else {
        const created = await saveContent(api(createProgramme, { input }), 'Das Programm ist angelegt');
        onCreated?.(created);
      }
      onClose();
    },
  });
  return (
    <FormPopup
      wide
      title={programme ? 'Programm bearbeiten' : 'Neues Programm'}
      lead={!programme && 'Ein Kurs mit eigenen Modulen und Paketen, etwa eine Challenge oder eine Mitgliedschaft.'}
      submitLabel={programme ? undefined : 'Programm anlegen'}
      form={status}
      footer={children}
      onClose={onClose}
    >
      <TextField label="Name des Programms" {...field('name')} />
      <ChoiceCards legend="Wie gehen deine Kunden hindurch?" choices={ORDERS} {...field('order')} />
      {hasQuestions && (
        <Checkbox
          label="Kunden können Antworten mit dir teilen"
          hint="Ohne Haken schreiben sie nur für sich. Was schon geteilt ist, siehst du weiter, bis sie es zurücknehmen."
          {...field('sharing')}
        />
      )}
      {programme && (
        <Checkbox
          label="Kunden können Module offline speichern"
          hint="Für unterwegs: nur Module, die sie erreicht haben, und nie Gruppencalls. Eine gespeicherte Datei lässt sich kopieren und weitergeben. Das kann die Academy nicht verhindern."
          {...field('offline')}
        />
      )}
      {programme && <CoverField of="programmes" owner={programme} />}
    </FormPopup>
  );
}

import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import type { Programme } from '../../../contracts/content/programmes';
import { day, link, requiredLine } from '../../../contracts/fields';
import { createGroup, updateGroup, type Group } from '../../../contracts/membership/groups';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { showSaved } from '../../lib/saving';
import { customerCalls } from '../../lib/stale';
import { SelectField, TextField, verbatim } from '../../ui/field';
import { FormPopup } from '../../ui/form-popup';
import { Notice } from '../../ui/notice';
import { counted } from '../../lib/formats';
import { today } from '../../lib/term';

const blankOrDay = z.string().check(z.refine((text) => text === '' || day.safeParse(text).success, 'invalid-date'));
const schema = z.object({ name: requiredLine, programme: requiredLine, startsOn: blankOrDay, communityUrl: link });

function consequenceOf(startsOn: string, memberCount: number): string {
  const members = counted(memberCount, 'Mitglied', 'Mitgliedern');
  if (startsOn === '') return `Bei ${members} gilt dann wieder der Start von vor der Gruppe.`;
  const waiting = startsOn > today() ? ' Bis dahin sind Videos und Calls für sie geschlossen.' : '';
  return `Bei ${members} verschieben sich Start, Ende und die Tage, an denen sich Module öffnen.${waiting}`;
}

interface GroupFormProps {
  /** Absent for a new one. */
  group?: Group;
  programmes: Programme[];
  onClose: () => void;
}

export function GroupForm({ group, programmes, onClose }: GroupFormProps) {
  const offered = programmes.filter(({ archived }) => !archived);
  const saving = useCallForm({
    schema,
    defaultValues: {
      name: group?.name ?? '',
      programme: String(group?.programmeId ?? (offered.length > 1 ? '' : offered[0]?.id)),
      startsOn: group?.startsOn ?? '',
      communityUrl: group?.communityUrl ?? '',
    },
    async send(values) {
      const { name, startsOn, communityUrl } = saving.changed(values);
      const edit = { name, communityUrl, startsOn: startsOn === '' ? null : startsOn };
      if (group) await api(updateGroup, { params: group, input: edit });
      else await api(createGroup, { input: { ...edit, name: values.name, programme: Number(values.programme) } });
      await showSaved(customerCalls, group ? undefined : 'Die Gruppe ist angelegt');
      onClose();
    },
  });
  const startsOn = useWatch({ control: saving.form.control, name: 'startsOn' });

  return (
    <FormPopup title={group ? 'Gruppe bearbeiten' : 'Neue Gruppe'} form={saving} onClose={onClose}>
      <TextField label="Name" placeholder="Januar-Gruppe" {...saving.field('name')} />
      {!group && offered.length > 1 && (
        <SelectField label="Programm" hint="Es lässt sich später nicht ändern." {...saving.field('programme')}>
          <option value="">Bitte wählen</option>
          {offered.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      <TextField
        label="Gemeinsamer Start (optional)"
        type="date"
        hint="Alle beginnen an diesem Tag und warten bis dahin. Ohne Datum behält jeder seinen eigenen Start."
        {...saving.field('startsOn')}
      />
      {group && group.memberCount > 0 && startsOn !== (group.startsOn ?? '') && (
        <Notice tone="warning">{consequenceOf(startsOn, group.memberCount)}</Notice>
      )}
      <TextField
        label="Link zur Community (optional)"
        inputMode="url"
        hint="Die Mitglieder sehen ihn statt des allgemeinen Links."
        {...verbatim}
        {...saving.field('communityUrl')}
      />
    </FormPopup>
  );
}

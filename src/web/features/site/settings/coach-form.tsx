import { ImagePlus } from 'lucide-react';
import { deletePortrait, savePortrait } from '../../../../contracts/site/coach';
import type { Settings } from '../../../../contracts/site/settings';
import { getSite } from '../../../../contracts/site/site';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { useCoach } from '../../../lib/coach';
import { saveChange } from '../../../lib/saving';
import { Button } from '../../../ui/button';
import { CoachPortrait } from '../../../ui/coach-chip';
import { TextField } from '../../../ui/field';
import { FileButton } from '../../../ui/file-button';
import { Form, SubmitButton } from '../../../ui/form';
import { DraftNotice } from '../../../ui/draft-notice';
import { Section } from '../../../ui/section';
import { useSettingsForm } from './use-settings-form';

function PortraitPicker() {
  const { portrait } = useCoach();
  const save = useAction((file: File) =>
    saveChange(api(savePortrait, { input: {}, file }), [getSite], 'Dein Porträt ist gespeichert'),
  );
  const remove = useAction(() => saveChange(api(deletePortrait), [getSite], 'Dein Porträt ist entfernt'));

  return (
    <div className="flex flex-wrap items-center gap-x-5 gap-y-3">
      <CoachPortrait large />
      <div className="grow basis-48">
        <div className="flex flex-wrap gap-2">
          <FileButton
            icon={ImagePlus}
            accept="image/png,image/jpeg,image/webp"
            pending={save.pending}
            onFiles={([file]) => save.run(file)}
          >
            Porträt wählen
          </FileButton>
          {portrait && (
            <Button variant="quiet" pending={remove.pending} onClick={remove.run}>
              Porträt entfernen
            </Button>
          )}
        </div>
        <p className="mt-1.5 text-sm text-muted">JPG oder PNG. Wir schneiden es rund zu und übernehmen es sofort.</p>
      </div>
    </div>
  );
}

export function CoachForm({ settings }: { settings: Settings }) {
  const { field, onSubmit, pending, draft } = useSettingsForm(settings, ['coachName']);
  return (
    <Section
      title="Name und Porträt"
      lead="Beides steht bei deinen Antworten und unter den E-Mails an deine Kunden. Es ist so öffentlich wie dein Logo."
    >
      <Form onSubmit={onSubmit} autoComplete="off">
        <DraftNotice draft={draft} />
        <PortraitPicker />
        <TextField
          label="Dein Name"
          hint="So, wie deine Kunden dich nennen, etwa „Maria“. Ohne Namen steht dort der deiner Academy."
          {...field('coachName')}
        />
        <SubmitButton pending={pending} className="sm:self-start">
          Namen speichern
        </SubmitButton>
      </Form>
    </Section>
  );
}

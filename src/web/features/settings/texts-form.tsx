import type { Settings } from '../../../contracts/settings';
import { TextArea } from '../../ui/field';
import { Form, FormActions, SubmitButton } from '../../ui/form';
import { Section } from '../../ui/page';
import { useSettingsForm } from './use-settings-form';

export function TextsForm({ settings }: { settings: Settings }) {
  const { field, onSubmit, pending, unsaved } = useSettingsForm(settings, [
    'welcomeText',
    'videosText',
    'groupCallText',
    'bookingText',
  ]);
  return (
    <Form onSubmit={onSubmit}>
      <Section title="Deine Worte an deine Kunden" lead="Ein leerer Text wird nicht angezeigt.">
        <div className="flex flex-col gap-5">
          <TextArea label="Begrüßung" hint="Steht oben auf dem Dashboard." rows={3} {...field('welcomeText')} />
          <TextArea label="Einführung zu den Videos" hint="Steht über den Modulen." rows={3} {...field('videosText')} />
          <TextArea
            label="Hinweis zum Gruppencall"
            hint="Steht beim nächsten Termin."
            rows={2}
            {...field('groupCallText')}
          />
          <TextArea
            label="Hinweis zu den 1:1-Calls"
            hint="Erscheint, sobald ein Link zur Terminbuchung eingetragen ist."
            rows={2}
            {...field('bookingText')}
          />
        </div>
      </Section>
      <FormActions unsaved={unsaved}>
        <SubmitButton pending={pending}>Texte speichern</SubmitButton>
      </FormActions>
    </Form>
  );
}

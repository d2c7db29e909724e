import type { Settings } from '../../../../contracts/site/settings';
import { TextArea } from '../../../ui/field';
import { Section } from '../../../ui/section';
import { SettingsForm } from './settings-form';
import { useSettingsForm } from './use-settings-form';

export function TextsForm({ settings }: { settings: Settings }) {
  const { field, ...status } = useSettingsForm(settings, ['welcomeText', 'videosText', 'groupCallText', 'bookingText']);
  return (
    <SettingsForm form={status} submitLabel="Texte speichern">
      <Section
        title="Deine Worte an deine Kunden"
        lead="Ein leerer Text wird nicht angezeigt. Für {vorname}, {nachname} und {academy} setzen wir die Namen ein."
      >
        <div className="flex flex-col gap-5">
          <TextArea
            label="Begrüßung"
            hint="Steht auf der Startseite deiner Kunden."
            rows={3}
            {...field('welcomeText')}
          />
          <TextArea label="Einführung zu den Videos" hint="Steht über den Modulen." rows={3} {...field('videosText')} />
          <TextArea
            label="Hinweis zum Gruppencall"
            hint="Steht beim nächsten Termin."
            rows={2}
            {...field('groupCallText')}
          />
          <TextArea
            label="Hinweis zu den 1:1-Calls"
            hint="Erscheint, sobald du Buchungszeiten oder einen Buchungslink eingetragen hast."
            rows={2}
            {...field('bookingText')}
          />
        </div>
      </Section>
    </SettingsForm>
  );
}

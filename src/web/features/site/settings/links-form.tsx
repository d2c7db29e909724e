import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { routes } from '../../../../common/paths';
import { memberLinkTitles } from '../../../../contracts/site/setting-titles';
import { publicLinkTitles } from '../../../../contracts/site/public-links';
import type { Settings } from '../../../../contracts/site/settings';
import { emailInput, TextField, verbatim } from '../../../ui/field';
import { FieldPair } from '../../../ui/form';
import { Section } from '../../../ui/section';
import { SettingsForm } from './settings-form';
import { useSettingsForm } from './use-settings-form';

type Labels = Partial<Record<keyof Settings, string>>;
const namesOf = (labels: Labels) => Object.keys(labels) as (keyof Settings)[];

const hints: Partial<Record<keyof Settings, ReactNode>> = {
  bookingUrl: (
    <>
      Dein Buchungslink, etwa von Calendly. Sobald du{' '}
      <Link to={routes.hours} className="text-link">
        Buchungszeiten
      </Link>{' '}
      festlegst, buchen deine Kunden stattdessen direkt in der Academy.
    </>
  ),
  workbookUrl: 'Oder lade es unter „Dateien“ hoch. Die Datei hat Vorrang.',
};

export function LinksForm({ settings }: { settings: Settings }) {
  const { field, ...status } = useSettingsForm(settings, [
    ...namesOf(memberLinkTitles),
    ...namesOf(publicLinkTitles),
    'supportEmail',
    'mobileNumber',
  ]);
  const linkFields = (labels: Labels) =>
    namesOf(labels).map((name) => (
      <TextField
        key={name}
        label={labels[name] ?? name}
        inputMode="url"
        placeholder="https://"
        hint={hints[name]}
        {...verbatim}
        {...field(name)}
      />
    ));

  return (
    <SettingsForm form={status} submitLabel="Links speichern">
      <Section
        title="Für deine Kunden"
        lead="Nur nach der Anmeldung sichtbar. Was du leer lässt, wird nicht angezeigt."
      >
        <FieldPair>{linkFields(memberLinkTitles)}</FieldPair>
      </Section>
      <Section title="So erreicht man dich">
        <FieldPair>
          <TextField
            label="Support-Adresse"
            hint="Solange sie leer ist, gehen Anfragen an alle Administratoren. Eine Assistenz bekommt nur den Support."
            {...emailInput}
            {...field('supportEmail')}
          />
          <TextField
            label="Private Handynummer"
            hint="Kunden sehen sie nur, wenn sie zu ihrem Paket gehört."
            type="tel"
            {...field('mobileNumber')}
          />
        </FieldPair>
      </Section>
      <Section title="Deine Webseite" lead="Diese Links stehen in Kopf- und Fußzeile, auch vor der Anmeldung.">
        <FieldPair>{linkFields(publicLinkTitles)}</FieldPair>
      </Section>
    </SettingsForm>
  );
}

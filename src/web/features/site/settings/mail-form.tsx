import { useState } from 'react';
import {
  mailServerForm,
  saveMailSettings,
  type MailServer,
  type MailSettings,
} from '../../../../contracts/messaging/mail';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { formatNumber } from '../../../lib/formats';
import { useCallForm } from '../../../lib/forms';
import { showSaved } from '../../../lib/saving';
import { useAcademyName } from '../../../lib/site';
import { mailCalls } from '../../../lib/stale';
import { emailInput, PasswordField, SelectField, TextField, verbatim } from '../../../ui/field';
import { FieldPair } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { SettingsForm } from './settings-form';
import { TestMail } from './test-mail';

const usualPorts: Record<MailServer['security'], number> = { starttls: 587, tls: 465, none: 25 };

const formValuesOf = ({ host, port, security, username, senderName, senderEmail, hourlyLimit }: MailSettings) => ({
  host,
  port,
  security,
  username,
  senderName,
  senderEmail,
  hourlyLimit,
  password: '',
});

const asLimit = (typed: unknown) =>
  typeof typed === 'string' ? (typed.trim() === '' ? null : Number(typed.replace(/\.(?=\d{3}$)/, ''))) : typed;

function passwordHint({ hasPassword, isLoginRefused, delivery }: MailSettings): string | undefined {
  if (!hasPassword) return undefined;
  return isLoginRefused && delivery === 'settings'
    ? 'Das gespeicherte wurde abgelehnt.'
    : 'Gespeichert. Leer lassen, dann bleibt es, wie es ist.';
}

export function MailForm({ mail }: { mail: MailSettings }) {
  const [timesSaved, setTimesSaved] = useState(0);
  const { form, field, changed, ...status } = useCallForm({
    schema: mailServerForm,
    defaultValues: formValuesOf(mail),
    async send(values) {
      form.reset(formValuesOf(await api(saveMailSettings, { input: changed(values) })));
      setTimesSaved((times) => times + 1);
      await showSaved(mailCalls);
    },
  });
  const draft = useDraft('settings/mail', form);
  const limitField = field('hourlyLimit', { setValueAs: asLimit });

  function suggestPort(): void {
    const { port, security } = form.getValues();
    if (Object.values(usualPorts).includes(port)) form.setValue('port', usualPorts[security], { shouldDirty: true });
  }

  return (
    <div className="flex flex-col gap-5">
      {mail.delivery === 'files' && (
        <Notice tone="warning">
          E-Mails werden noch nicht zugestellt. Einladungen und Passwort-Links kommen erst an, wenn hier ein Mailserver
          steht. Liegengebliebene Einladungen und Antworten senden wir dann nach.
        </Notice>
      )}
      {mail.delivery === 'environment' && (
        <Notice>
          Der Mailserver wurde bei der Installation festgelegt (SMTP_URL) und hat Vorrang vor dem, was hier steht.
        </Notice>
      )}
      <SettingsForm form={{ ...status, draft }} submitLabel="Mailserver speichern">
        <Section
          title="Dein Mailserver"
          lead="Die Angaben findest du bei deinem E-Mail-Anbieter unter „SMTP“ oder „Postausgangsserver“."
        >
          {mail.isLoginRefused && (
            <Notice tone="warning" className="mb-4">
              <p className="font-semibold">
                Dein Mailserver hat das Passwort abgelehnt, deshalb geht keine E-Mail raus.
              </p>
              <p>
                {mail.delivery === 'environment'
                  ? 'Bitte die Person, die deinen Server betreut, die Anmeldung in SMTP_URL zu prüfen.'
                  : 'Prüfe den Benutzernamen, trage das Passwort neu ein und speichere. Was wartet, senden wir dann nach.'}
              </p>
            </Notice>
          )}
          <FieldPair>
            <TextField
              label="Server"
              placeholder="smtp.example.org"
              className="sm:col-span-2"
              {...verbatim}
              {...field('host')}
            />
            <SelectField label="Verschlüsselung" {...field('security', { onChange: suggestPort })}>
              <option value="starttls">STARTTLS (üblich)</option>
              <option value="tls">SSL/TLS</option>
              <option value="none">Keine</option>
            </SelectField>
            <TextField label="Port" inputMode="numeric" {...field('port', { valueAsNumber: true })} />
            <TextField label="Benutzername" {...verbatim} {...field('username')} />
            <PasswordField
              label="Passwort"
              hint={passwordHint(mail)}
              autoComplete="new-password"
              {...field('password')}
            />
            <TextField label="Absendername" placeholder={useAcademyName()} {...field('senderName')} />
            <TextField label="Absenderadresse" {...emailInput} {...field('senderEmail')} />
          </FieldPair>
        </Section>
        <Section
          title="Tempo"
          lead="Viele Anbieter nehmen nur eine bestimmte Zahl von E-Mails pro Stunde an, IONOS bei einem neuen Postfach zum Beispiel 50."
        >
          <div className="flex flex-col gap-4">
            {mail.slowedTo && (
              <Notice>
                Deinem Anbieter waren es zu viele E-Mails. Deshalb senden wir vorerst höchstens{' '}
                {formatNumber(mail.slowedTo)} pro Stunde. Frag ihn nach seinem Limit und trag es hier ein.
              </Notice>
            )}
            <FieldPair>
              <TextField
                label="Höchstens so viele E-Mails pro Stunde"
                placeholder="Ohne Limit"
                hint="Ein Fünftel davon halten wir für „Passwort vergessen“ frei."
                inputMode="numeric"
                {...limitField}
                error={limitField.error && 'Bitte gib eine ganze Zahl von 5 bis 100.000 ein, oder lass das Feld leer.'}
              />
            </FieldPair>
          </div>
        </Section>
      </SettingsForm>
      {/* The key clears the result of a test, which says nothing about settings saved after it. */}
      {mail.delivery !== 'files' && <TestMail key={timesSaved} hasUnsavedChanges={status.unsaved} mail={mail} />}
    </div>
  );
}

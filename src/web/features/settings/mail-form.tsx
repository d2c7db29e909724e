import { getAcademyStatus } from '../../../contracts/dashboard';
import { getMailSettings, saveMailSettings, type MailServer, type MailSettings } from '../../../contracts/mail';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { refetch } from '../../lib/queries';
import { useAcademyName } from '../../lib/site';
import { texts } from '../../lib/texts';
import { toast } from '../../lib/toasts';
import { emailInput, PasswordField, SelectField, TextField, verbatim } from '../../ui/field';
import { FieldPair, Form, FormActions, SubmitButton } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/page';
import { TestMail } from './test-mail';

const usualPorts: Record<MailServer['security'], number> = { starttls: 587, tls: 465, none: 25 };

const formValuesOf = ({ host, port, security, username, senderName, senderEmail }: MailSettings) => ({
  host,
  port,
  security,
  username,
  senderName,
  senderEmail,
  password: '',
});

export function MailForm({ mail }: { mail: MailSettings }) {
  const { form, field, onSubmit, pending } = useCallForm({
    schema: saveMailSettings.input,
    defaultValues: formValuesOf(mail),
    async send(input) {
      form.reset(formValuesOf(await api(saveMailSettings, { input })));
      toast.success(texts.changesSaved);
      await refetch(getMailSettings, getAcademyStatus);
    },
  });

  function suggestPort(): void {
    const { port, security } = form.getValues();
    if (Object.values(usualPorts).includes(port)) form.setValue('port', usualPorts[security]);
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
      <Form onSubmit={onSubmit} autoComplete="off">
        <Section
          title="Dein Mailserver"
          lead="Die Angaben findest du bei deinem E-Mail-Anbieter unter „SMTP“ oder „Postausgangsserver“."
        >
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
              hint={mail.hasPassword && 'Gespeichert. Leer lassen, dann bleibt es, wie es ist.'}
              autoComplete="new-password"
              {...field('password')}
            />
            <TextField label="Absendername" placeholder={useAcademyName()} {...field('senderName')} />
            <TextField label="Absenderadresse" {...emailInput} {...field('senderEmail')} />
          </FieldPair>
        </Section>
        <FormActions>
          <SubmitButton pending={pending}>Mailserver speichern</SubmitButton>
        </FormActions>
      </Form>
      {mail.delivery !== 'files' && <TestMail hasUnsavedChanges={form.formState.isDirty} troubled={mail.troubled} />}
    </div>
  );
}

import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import * as z from 'zod/mini';
import type { Pack } from '../../../../contracts/content/content';
import { createCustomer, updateCustomer, type Customer } from '../../../../contracts/office/customers';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { isArchived, useProgrammes } from '../../../lib/offers';
import { accountCalls } from '../../../lib/stale';
import { today } from '../../../lib/term';
import { texts } from '../../../lib/texts';
import { packageSummary, packageTitle } from '../../../lib/titles';
import { ButtonLink } from '../../../ui/button';
import { ChoiceCards } from '../../../ui/choice-cards';
import { Checkbox, emailInput, PasswordField, SelectField, TextField, verbatim } from '../../../ui/field';
import { FieldPair, Form, FormActions, SubmitButton } from '../../../ui/form';
import { asGroupId, GroupField, useGroupsOf } from '../../../ui/group-field';
import { Section } from '../../../ui/section';
import { listPathOf } from './lists';
import { PackageChangeNotice } from './package-change-notice';
import { DraftNotice } from '../../../ui/draft-notice';
import { fullName } from '../../../../common/german';
import { day } from '../../../../contracts/fields';
import { showMailed } from '../../../lib/mail-receipt';
import { useUser } from '../../../lib/session';
import { INVITATION_NAMES } from './invitation';
import { showEveryone } from './list-views';
import { ASSISTANT_WORK, useRoleQuestion } from './role-question';
import { refetch } from '../../../lib/queries';
import { toast } from '../../../lib/toasts';

interface CustomerFormProps {
  packages: Pack[];
  /** Absent for a new one. */
  customer?: Customer;
  /** The new account starts out as an assistant's. */
  addsAssistant?: boolean;
}

const customerInput = z.extend(updateCustomer.input, {
  start: createCustomer.input.shape.start,
  group: createCustomer.input.shape.group,
});

const hints = {
  adding: {
    username: 'Leer lassen, dann bilden wir ihn aus der E-Mail-Adresse.',
    password: 'Leer lassen, dann geht eine Einladung per E-Mail raus.',
  },
  editing: { username: undefined, password: 'Leer lassen, dann bleibt das Passwort, wie es ist.' },
};

export function CustomerForm({ packages, customer, addsAssistant = false }: CustomerFormProps) {
  const navigate = useNavigate();
  // An assistant gets this form only to invite somebody.
  const { id: ownId, assistant: onlyInvites } = useUser();
  const { askAboutRole, roleQuestion } = useRoleQuestion();
  const programmes = useProgrammes();
  // Her other programmes are changed on her page.
  const offered = packages.filter(
    (pack) =>
      pack.label === customer?.package ||
      (pack.active && !isArchived(pack, programmes) && pack.programmeId === (customer ?? pack).programmeId),
  );
  const hint = customer ? hints.editing : hints.adding;

  const { form, field, onSubmit, pending, changed } = useCallForm({
    schema: customerInput,
    defaultValues: {
      firstname: customer?.firstname ?? '',
      lastname: customer?.lastname ?? '',
      email: customer?.email ?? '',
      phone: customer?.phone ?? '',
      username: customer?.username ?? '',
      password: '',
      package: customer?.package ?? offered[0]?.label,
      type: customer?.type ?? (addsAssistant ? 'administrator' : 'regular'),
      assistant: customer?.assistant ?? addsAssistant,
      start: customer?.term.start ?? today(),
    },
    async send(values): Promise<void> {
      const input = { ...values, assistant: values.type === 'administrator' && values.assistant };
      if (!(await agreesToRole(input))) return;
      const [start, groupId] = input.type === 'regular' ? [onlyInvites ? undefined : input.start, group?.id] : [];
      const saved = customer
        ? await api(updateCustomer, { params: { id: customer.id }, input: changed(input) })
        : await api(createCustomer, { input: { ...input, start, group: groupId, email: input.email ?? '' } });
      toast.success(customer ? texts.changesSaved : texts.userAdded);
      if (saved.mail.queued > 0) await showMailed(accountCalls, saved.mail, INVITATION_NAMES);
      else await refetch(...accountCalls);
      if (!customer) showEveryone();
      // It drops the draft. Any earlier, it would also free the button for a second press.
      form.reset(values);
      await navigate(listPathOf(saved.status));
    },
  });
  const draft = useDraft(`customer/${customer?.id ?? (addsAssistant ? 'assistant' : 'new')}`, form);
  const [type, assistant, chosen, chosenGroup] = useWatch({
    control: form.control,
    name: ['type', 'assistant', 'package', 'group'],
  });
  const programmeId = offered.find(({ label }) => label === chosen)?.programmeId;
  const groups = useGroupsOf(programmeId);
  const group = groups.find(({ id }) => id === chosenGroup);
  const choosable = programmes.filter(({ id }) => offered.some((pack) => pack.programmeId === id));
  // The call wants a package for every account, but an assistant never meets hers.
  const showsPackage = !addsAssistant || type === 'regular' || offered.length === 0;

  function chooseProgramme(id: number): void {
    form.setValue('package', offered.find((pack) => pack.programmeId === id)?.label, { shouldDirty: true });
    form.setValue('group', undefined);
  }

  /** On the add form, a role that she has just chosen needs no question, but one from a draft does. */
  async function agreesToRole(input: z.output<typeof customerInput>): Promise<boolean> {
    const { type = 'regular', assistant = false } = input;
    const isNewRole = 'type' in changed(input) || assistant !== (customer?.assistant ?? false);
    if (!isNewRole || (!customer && draft.restoredFrom === undefined)) return true;
    const name = customer ? fullName(customer) : (input.email ?? '');
    return askAboutRole({ name, type, assistant, isOwnAccount: customer?.id === ownId });
  }

  /** A hidden field could not show that it is wrong. */
  function mendStart(): void {
    if (!day.safeParse(form.getValues('start')).success) form.resetField('start');
  }

  return (
    <Form onSubmit={onSubmit} autoComplete="off">
      <DraftNotice draft={draft} />
      <Section title="Person">
        <FieldPair>
          <TextField label="Vorname" {...field('firstname')} />
          <TextField label="Nachname" {...field('lastname')} />
          <TextField label="E-Mail" {...emailInput} {...field('email')} />
          <TextField label="Telefon" type="tel" {...field('phone')} />
        </FieldPair>
      </Section>
      <Section title="Zugang">
        <div className="flex flex-col gap-5">
          {showsPackage && choosable.length > 1 && (
            <SelectField
              label="Programm"
              value={programmeId ?? ''}
              onChange={({ target }) => chooseProgramme(Number(target.value))}
            >
              {programmeId === undefined && <option value="">Bitte wählen</option>}
              {choosable.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
          )}
          {showsPackage && (
            <ChoiceCards
              legend={
                customer && programmes.length > 0
                  ? `Paket in „${programmes.find(({ id }) => id === customer.programmeId)?.name}“`
                  : 'Paket'
              }
              choices={offered
                .filter((pack) => pack.programmeId === (programmeId ?? pack.programmeId))
                .map((pack) => ({
                  value: pack.label,
                  title: packageTitle(pack),
                  text: packageSummary(pack),
                }))}
              {...field('package')}
              {...(offered.length === 0 && {
                error: `Gerade wird kein Paket angeboten.${onlyInvites ? '' : ' Aktiviere eines unter „Pakete“.'}`,
              })}
            />
          )}
          {customer && type === 'regular' && chosen !== customer.package && (
            <PackageChangeNotice customer={customer} label={chosen} />
          )}
          <FieldPair>
            {!onlyInvites && (
              <>
                <TextField label="Benutzername" hint={hint.username} {...verbatim} {...field('username')} />
                <PasswordField
                  label="Passwort"
                  hint={hint.password}
                  autoComplete="new-password"
                  {...field('password')}
                />
                <SelectField
                  label="Rolle"
                  hint={
                    type === 'administrator' &&
                    !assistant &&
                    'Administratoren sehen und ändern alles, auch die Daten aller Kunden.'
                  }
                  {...field('type', { onChange: mendStart })}
                >
                  <option value="regular">{texts.customerRole}</option>
                  <option value="administrator">Administrator</option>
                </SelectField>
              </>
            )}
            {type === 'administrator' && (
              <Checkbox
                label="Nur als Assistenz"
                hint={`Für ${ASSISTANT_WORK}. Notizen, Workbook, Anliegen, Käufe und Einstellungen bleiben verborgen.`}
                className="sm:pt-7"
                {...field('assistant')}
              />
            )}
            {!customer && type === 'regular' && groups.length > 0 && (
              <GroupField key={programmeId} groups={groups} {...field('group', asGroupId)} />
            )}
            {!customer && type === 'regular' && !onlyInvites && !group?.startsOn && (
              <TextField label="Start der Laufzeit" type="date" {...field('start')} />
            )}
          </FieldPair>
        </div>
      </Section>
      <FormActions>
        <SubmitButton pending={pending}>{customer ? 'Speichern' : 'Hinzufügen'}</SubmitButton>
        <ButtonLink to={listPathOf(customer?.status ?? 'active')} variant="quiet" onClick={() => form.reset()}>
          Abbrechen
        </ButtonLink>
      </FormActions>
      {roleQuestion}
    </Form>
  );
}

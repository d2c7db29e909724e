import { useNavigate } from 'react-router';
import { pathToCustomerIn } from '../../../../common/paths';
import { updateCustomer, type Customer } from '../../../../contracts/office/customers';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { saveChange } from '../../../lib/saving';
import { accountCalls } from '../../../lib/stale';
import { texts } from '../../../lib/texts';
import { ButtonLink } from '../../../ui/button';
import { DraftNotice } from '../../../ui/draft-notice';
import { TextField } from '../../../ui/field';
import { FieldPair, Form, FormActions, SubmitButton } from '../../../ui/form';
import { Section } from '../../../ui/section';

/** The part of an account that an assistant may change. */
export function ContactForm({ customer }: { customer: Customer }) {
  const navigate = useNavigate();
  const { id, firstname, lastname, phone, email } = customer;
  const herPage = pathToCustomerIn(id, undefined, 'kontakt');
  const { form, field, onSubmit, pending, changed } = useCallForm({
    schema: updateCustomer.input,
    defaultValues: { firstname, lastname, phone },
    async send(input): Promise<void> {
      await saveChange(
        api(updateCustomer, { params: { id }, input: changed(input) }),
        accountCalls,
        texts.changesSaved,
      );
      form.reset(input);
      await navigate(herPage);
    },
  });
  const draft = useDraft(`contact/${id}`, form);

  return (
    <Form onSubmit={onSubmit} autoComplete="off">
      <DraftNotice draft={draft} />
      <Section title="Person">
        <FieldPair>
          <TextField label="Vorname" {...field('firstname')} />
          <TextField label="Nachname" {...field('lastname')} />
          <TextField label="Telefon" type="tel" {...field('phone')} />
        </FieldPair>
        <p className="mt-5 text-sm wrap-anywhere text-muted">
          Die E-Mail-Adresse ({email}) und das Passwort ändert die Person selbst in ihrem Profil, oder die Leitung der
          Academy.
        </p>
      </Section>
      <FormActions>
        <SubmitButton pending={pending}>Speichern</SubmitButton>
        <ButtonLink to={herPage} variant="quiet" onClick={() => form.reset()}>
          Abbrechen
        </ButtonLink>
      </FormActions>
    </Form>
  );
}

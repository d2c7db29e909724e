import type { PackageDetails } from '../../../../contracts/content/content';
import { requestUpgrade } from '../../../../contracts/coaching/requests';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { showSaved } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { requestCalls } from '../../../lib/stale';
import { texts } from '../../../lib/texts';
import { packageSummary, packageTitle } from '../../../lib/titles';
import { ChoiceCards } from '../../../ui/choice-cards';
import { TextArea } from '../../../ui/field';
import { Form, FormActions, SubmitButton } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { SenderFields } from './sender-fields';
import { DraftNotice } from '../../../ui/draft-notice';

const choiceOf = (details: PackageDetails) => ({
  value: details.label,
  title: packageTitle(details),
  text: [packageSummary(details), details.includesMobileNumber && 'private Handynummer', details.priceText]
    .filter(Boolean)
    .join(' · '),
});

export function UpgradeForm({ upgrades }: { upgrades: PackageDetails[] }) {
  const { firstname, lastname } = useUser();

  const { form, field, onSubmit, pending } = useCallForm({
    schema: requestUpgrade.input,
    defaultValues: { firstname, lastname, message: '' },
    async send(input) {
      await api(requestUpgrade, { input });
      form.reset();
      await showSaved(requestCalls, texts.upgradeRequested);
      scrollTo(0, 0);
      document.querySelector('main')?.focus({ preventScroll: true });
    },
  });
  const draft = useDraft('upgrade', form);
  const choice = field('package');
  const hasNoChoice = form.formState.errors.package?.type === 'required';

  return (
    <Form onSubmit={onSubmit} className="card p-5 sm:p-7">
      <DraftNotice draft={draft} />
      <ChoiceCards
        legend="Dein Wunschpaket"
        choices={upgrades.map(choiceOf)}
        required
        {...choice}
        error={hasNoChoice ? 'Bitte wähle ein Paket.' : choice.error}
      />
      <SenderFields field={field} />
      <TextArea label="Nachricht (optional)" rows={3} {...field('message')} />
      <Notice>
        Deine Anfrage ist unverbindlich: Du kaufst damit nichts. Wir melden uns bei dir und besprechen alles Weitere.
      </Notice>
      <FormActions>
        <SubmitButton pending={pending}>Senden</SubmitButton>
      </FormActions>
    </Form>
  );
}

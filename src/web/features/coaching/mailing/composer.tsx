import { useState } from 'react';
import { useController } from 'react-hook-form';
import type { Output } from '../../../../contracts/contract';
import type { PersonRef } from '../../../../contracts/fields';
import { fullName } from '../../../../common/german';
import type { MailText } from '../../../../common/mail-texts';
import type { Audience } from '../../../../contracts/membership/audience';
import { previewMailing, sendMailing, type Mailing } from '../../../../contracts/messaging/outbox';
import { getToday } from '../../../../contracts/office/needs';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { counted } from '../../../lib/formats';
import { useCallForm } from '../../../lib/forms';
import type { People } from '../../../lib/people';
import { mailCalls } from '../../../lib/stale';
import { TextArea, TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { codeOf } from '../../../lib/api-error';
import { describeReceipt, showMailed } from '../../../lib/mail-receipt';
import { DraftNotice } from '../../../ui/draft-notice';
import { MailingPreview } from './mailing-preview';
import { RecipientsField } from './recipients-field';

interface ComposerProps {
  /** The only recipient. Without one, the coach chooses all active customers, or some of them. */
  customer?: PersonRef;
  /** The recipients, as a list has picked them. */
  people?: People;
  /** The recipients that are chosen at first. */
  audience?: Audience;
  title?: string;
  lead?: string;
  cancelLabel?: string;
  /** The initial subject and text. */
  draft?: MailText;
  announces?: Mailing['announces'];
  /** Called once a mail is on its way, and not while it cannot leave. */
  onSent?: () => Promise<unknown>;
  onClose: () => void;
}

type PreviewedMailing = Output<typeof previewMailing> & { mailing: Mailing };

export function Composer(props: ComposerProps) {
  const { customer, people, audience, title, lead, cancelLabel, draft, announces, onSent, onClose } = props;
  const [previewed, setPreviewed] = useState<PreviewedMailing>();
  const [hasFirstTextGone, setHasFirstTextGone] = useState(false);
  const heading = title ?? (customer ? `E-Mail an ${fullName(customer)}` : 'An deine Kunden schreiben');

  const mailForm = useCallForm<Mailing>({
    schema: previewMailing.input,
    defaultValues: {
      to: customer?.id ?? (people && { people: people.ids, name: people.name }) ?? audience ?? 'active',
      subject: draft?.subject ?? '',
      message: draft?.text ?? '',
    },
    async send(values) {
      const mailing = { ...values, announces };
      setPreviewed({ ...(await api(previewMailing, { input: mailing })), mailing });
    },
  });
  const unsent = useDraft(`mailing/${customer?.id ?? ''}/${draft?.text ?? ''}`, mailForm.form);
  const { field: to, fieldState } = useController({ control: mailForm.form.control, name: 'to' });

  const send = useAction(async (mailing: Mailing) => {
    const sent = await api(sendMailing, { input: mailing }).catch((error: unknown) => {
      if (codeOf(error) !== 'already-done-differently') throw error;
      setHasFirstTextGone(true);
    });
    if (!sent) return;
    mailForm.form.reset();
    // The mail is queued. A failure from here on must not invite sending it again.
    if (describeReceipt(sent.mail).tone === 'done') await onSent?.().catch(console.warn);
    const earlier = sent.recipients - sent.mail.queued;
    const ofEarlier = `${counted(earlier, 'Person hat', 'Personen haben')} schon deine erste Fassung und keine zweite.`;
    await showMailed([...mailCalls, getToday], sent.mail, ['Deine E-Mail', 'E-Mails'], earlier > 0 ? ofEarlier : '');
    onClose();
  });

  if (previewed) {
    return (
      <MailingPreview
        {...previewed}
        isToOne={customer !== undefined}
        hasFirstTextGone={hasFirstTextGone}
        sending={send.pending}
        onSend={() => send.run(previewed.mailing)}
        onBack={() => setPreviewed(undefined)}
        onClose={onClose}
      />
    );
  }

  return (
    <FormPopup
      title={heading}
      submitLabel="Vorschau ansehen"
      wide
      form={mailForm}
      lead={lead}
      prefilled={draft !== undefined}
      cancelLabel={cancelLabel}
      onClose={onClose}
    >
      <DraftNotice draft={unsent} />
      {typeof to.value !== 'number' && !(typeof to.value === 'object' && 'people' in to.value) && (
        <RecipientsField
          value={to.value}
          onChange={to.onChange}
          error={fieldState.error?.message}
          announces={announces}
        />
      )}
      <TextField label="Betreff" {...mailForm.field('subject')} />
      <TextArea
        label="Nachricht"
        hint="Die Anrede mit dem Vornamen setzen wir davor. Auch im Text kannst du {vorname} verwenden."
        rows={7}
        {...mailForm.field('message')}
      />
    </FormPopup>
  );
}

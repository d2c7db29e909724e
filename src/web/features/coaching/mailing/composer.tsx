import { useState } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { addDays, wallClockAt } from '../../../../common/days';
import { fullName } from '../../../../common/german';
import type { MailText } from '../../../../common/mail-texts';
import type { Output } from '../../../../contracts/contract';
import type { PersonRef } from '../../../../contracts/fields';
import type { Audience } from '../../../../contracts/membership/audience';
import { previewMailing, type LeftOut, type Mailing } from '../../../../contracts/messaging/outbox';
import type { ScheduledMailing } from '../../../../contracts/messaging/scheduled';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { useDraft } from '../../../lib/drafts';
import { counted } from '../../../lib/formats';
import { useCallForm } from '../../../lib/forms';
import type { People } from '../../../lib/people';
import { today } from '../../../lib/term';
import { DraftNotice } from '../../../ui/draft-notice';
import { Checkbox, TextArea, TextField } from '../../../ui/field';
import { FieldPair } from '../../../ui/form';
import { FormPopup } from '../../../ui/form-popup';
import { changePlan, schedule, sendNow } from './delivery';
import { MailingPreview } from './mailing-preview';
import { RecipientsField } from './recipients-field';

interface ComposerProps {
  /** The only recipient. Without her or `people`, the coach chooses all active customers, or some of them. */
  customer?: PersonRef;
  /** The recipients, as a list has picked them. */
  people?: People;
  /** The recipients that are chosen at first. */
  audience?: Audience;
  /** The mailing to change, in place of writing a new one. */
  scheduled?: ScheduledMailing;
  title?: string;
  lead?: string;
  cancelLabel?: string;
  /** The initial subject and text. */
  draft?: MailText;
  announces?: Mailing['announces'];
  /** Called once a mail is on its way, and neither while it cannot leave nor when it is scheduled. */
  onSent?: (leftOut: LeftOut[]) => Promise<unknown>;
  onClose: () => void;
}

type Values = z.output<typeof schema>;
type Previewed = Output<typeof previewMailing> & { values: Values };

/** Date and time count only while "Später senden" is ticked, so the server checks them. */
const schema = z.extend(previewMailing.input, {
  later: z.optional(z.boolean()),
  date: z.optional(z.string()),
  time: z.optional(z.string()),
});

function valuesAtFirst({ customer, people, audience, scheduled, draft }: ComposerProps): Values {
  const tomorrow = addDays(today(), 1);
  if (scheduled) {
    const { to, subject, message, sendAt, held } = scheduled;
    return { to, subject, message, later: true, ...wallClockAt(sendAt), ...(held && { date: tomorrow }) };
  }
  const to = customer?.id ?? (people && { people: people.ids, name: people.name }) ?? audience ?? 'active';
  return { to, subject: draft?.subject ?? '', message: draft?.text ?? '', later: false, date: tomorrow, time: '09:00' };
}

function headingOf({ customer, people, scheduled }: ComposerProps): string {
  if (scheduled) return 'Geplante E-Mail ändern';
  if (people) return `An ${counted(people.ids.length, 'Person', 'Personen')} schreiben`;
  return customer ? `E-Mail an ${fullName(customer)}` : 'An deine Kunden schreiben';
}

function draftNameOf({ customer, people, audience, scheduled, draft }: ComposerProps): string {
  if (scheduled) return `scheduled-mailing/${scheduled.id}`;
  const group = audience && !draft ? `group-${audience.groups.join()}` : '';
  return `mailing/${customer?.id ?? people?.name ?? group}/${draft?.text ?? ''}`;
}

export function Composer(props: ComposerProps) {
  const { scheduled, title, lead, cancelLabel, draft, announces, onSent, onClose } = props;
  const [previewed, setPreviewed] = useState<Previewed>();
  const [hasFirstTextGone, setHasFirstTextGone] = useState(false);

  const mailForm = useCallForm<Values>({
    schema,
    defaultValues: valuesAtFirst(props),
    async send({ later: isForLater, date, time, ...letter }) {
      const values = { ...letter, announces, ...(isForLater && { date, time }) };
      setPreviewed({ ...(await api(previewMailing, { input: values })), values });
    },
  });
  const { control } = mailForm.form;
  const unsent = useDraft(draftNameOf(props), mailForm.form);
  const { field: to, fieldState } = useController({ control, name: 'to' });
  const { field: later } = useController({ control, name: 'later' });

  function deliver({ values, leftOut }: Previewed): Promise<unknown> {
    const { date, time, ...mailing } = values;
    if (scheduled) return changePlan(scheduled, { ...mailForm.changed(values), ...(scheduled.held && { date, time }) });
    return date && time ? schedule({ ...mailing, date, time }) : sendNow(mailing, () => onSent?.(leftOut));
  }

  const send = useAction(async (confirmed: Previewed) => {
    try {
      await deliver(confirmed);
    } catch (error) {
      if (codeOf(error) !== 'already-done-differently') throw error;
      setHasFirstTextGone(true);
      return;
    }
    mailForm.form.reset();
    onClose();
  });

  if (previewed) {
    return (
      <MailingPreview
        {...previewed}
        to={previewed.values.to}
        hasFirstTextGone={hasFirstTextGone}
        sending={send.pending}
        onSend={() => send.run(previewed)}
        onBack={() => setPreviewed(undefined)}
        onClose={onClose}
      />
    );
  }

  return (
    <FormPopup
      title={title ?? headingOf(props)}
      submitLabel="Vorschau ansehen"
      wide
      form={mailForm}
      lead={lead ?? (scheduled && typeof to.value === 'number' ? `An ${scheduled.toName}` : undefined)}
      prefilled={draft !== undefined}
      cancelLabel={cancelLabel}
      onClose={onClose}
    >
      <DraftNotice draft={unsent} />
      {typeof to.value !== 'number' && (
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
      {!announces && !scheduled && (
        <Checkbox
          label="Später senden"
          className="-my-2"
          checked={later.value}
          onChange={({ target }) => later.onChange(target.checked)}
        />
      )}
      {later.value && (
        <FieldPair>
          <TextField label="Datum" type="date" min={today()} {...mailForm.field('date')} />
          <TextField label="Uhrzeit" type="time" hint="Berliner Zeit" {...mailForm.field('time')} />
        </FieldPair>
      )}
    </FormPopup>
  );
}

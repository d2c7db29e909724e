import { formatAppointment } from '../../../../common/german';
import { sendMailing, type Mailing, type SentMailing } from '../../../../contracts/messaging/outbox';
import {
  changeScheduledMailing,
  scheduleMailing,
  type MailingPlan,
  type ScheduledMailing,
} from '../../../../contracts/messaging/scheduled';
import { getToday } from '../../../../contracts/office/needs';
import { api } from '../../../lib/api';
import { counted } from '../../../lib/formats';
import { describeReceipt, showMailed } from '../../../lib/mail-receipt';
import { showSaved } from '../../../lib/saving';
import { mailCalls } from '../../../lib/stale';

export function showSent({ recipients, mail }: SentMailing): Promise<void> {
  const earlier = recipients - mail.queued;
  const ofEarlier = `${counted(earlier, 'Person hat', 'Personen haben')} schon deine erste Fassung und keine zweite.`;
  return showMailed([...mailCalls, getToday], mail, ['Deine E-Mail', 'E-Mails'], earlier > 0 ? ofEarlier : '');
}

export async function sendNow(mailing: Mailing, onItsWay: () => Promise<unknown> | undefined): Promise<void> {
  const sent = await api(sendMailing, { input: mailing });
  // The mail is queued. A failure from here on must not invite sending it again.
  if (describeReceipt(sent.mail).tone === 'done') await onItsWay()?.catch(console.warn);
  await showSent(sent);
}

const showScheduled = ({ sendAt }: ScheduledMailing) =>
  showSaved(mailCalls, `Geplant für ${formatAppointment(sendAt)}. Bis dahin kannst du sie unter „E-Mails“ ändern.`);

export const schedule = (input: MailingPlan) => api(scheduleMailing, { input }).then(showScheduled);

export const changePlan = (params: ScheduledMailing, input: Partial<MailingPlan>) =>
  api(changeScheduledMailing, { params, input }).then(showScheduled);

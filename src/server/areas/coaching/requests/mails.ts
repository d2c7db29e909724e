import { counted } from '../../../../common/amounts';
import type { MailName } from '../../../../common/mail-texts';
import { pathTo } from '../../../../common/paths';
import type { Db, User } from '../../../platform/db/schema';
import { mailWriter } from '../../messaging/compose';
import { queueMails } from '../../messaging/outbox';

export interface RequestMail {
  name: MailName;
  heading: string;
  values: Record<string, string>;
}

interface WrittenMessage {
  requestId: number;
  text: string;
  screenshotCount: number;
}

/** Tells the coach what a customer has written. Screenshots stay in the academy. */
export async function mailCoach(
  trx: Db,
  sender: User,
  { requestId, text, screenshotCount }: WrittenMessage,
  { name, baseUrl, ...wording }: RequestMail & { baseUrl: string },
  now: number,
): Promise<void> {
  const attached = screenshotCount > 0 && `(${counted(screenshotCount, 'Screenshot', 'Screenshots')} in der Academy)`;
  const { kind } = await trx
    .selectFrom('requests')
    .select('kind')
    .where('id', '=', requestId)
    .executeTakeFirstOrThrow();
  const mails = (await mailWriter(trx)).toCoach(sender, name, {
    ...wording,
    isSupport: kind === 'support',
    quote: [text, attached].filter(Boolean).join('\n\n'),
    claim: { kind: 'request', id: requestId },
    button: { label: 'In der Academy antworten', url: baseUrl + pathTo.request(requestId) },
    footnote: `Versprochen ist eine Antwort innerhalb von 48 Stunden. Wenn du direkt auf diese E-Mail antwortest, geht deine Antwort an ${sender.email}, und die Anfrage bleibt in der Academy offen.`,
  });
  await queueMails(trx, mails, now);
}

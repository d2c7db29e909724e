import { dayOf } from '../../../../common/days';
import { formatDay } from '../../../../common/german';
import { commonValues, type MailName } from '../../../../common/mail-texts';
import { dashboardIn, pathTo } from '../../../../common/paths';
import { fillIn } from '../../../../common/placeholders';
import type { CustomerRequest } from '../../../../contracts/coaching/requests';
import { flag } from '../../../platform/db/columns';
import type { Db, User } from '../../../platform/db/schema';
import { isAssistant } from '../../../platform/roles';
import { userById } from '../../accounts/accounts';
import { isClosedForPayment } from '../../membership/access';
import { describeTerm } from '../../membership/access-mail';
import { programmeToLink } from '../../membership/audience';
import { packageClaim } from '../../membership/mail-checks';
import { memberIn, readMember } from '../../membership/members';
import { mailWriter } from '../../messaging/compose';
import { queueMail } from '../../messaging/outbox';
import { readSettings } from '../../site/settings/settings';
import { signatureOf } from './messages';

const STILL_CLOSED =
  'Dein Zugang ist wegen einer offenen oder erstatteten Zahlung noch geschlossen. Das neue Paket kannst du nutzen, sobald das geklärt ist.';
const WHERE_TO_WRITE = 'In der Academy kannst du direkt zurückschreiben und einen Screenshot anhängen.';

interface Reply {
  author: User;
  mail: MailName;
  typed: string | undefined;
  /** It answers the message from which the 48 hours run. */
  endsWait: boolean;
}

/** Stores the reply, if there is a text, and mails the customer. */
export async function sendReply(
  trx: Db,
  request: CustomerRequest,
  { author, mail: name, typed, endsWait }: Reply,
  { baseUrl, now }: { baseUrl: string; now: number },
): Promise<void> {
  const user = memberIn(await readMember(trx, await userById(trx, request.from.id), now), request.upgrade?.programmeId);
  const text = typed && fillIn(typed, commonValues(user, (await readSettings(trx)).academyName));
  if (text)
    await trx
      .insertInto('request_replies')
      .values({
        request_id: request.id,
        text,
        created_at: now,
        author_id: author.id,
        by_team: flag(isAssistant(author)),
        waited_since: endsWait ? Date.parse(request.waitingSince) : null,
      })
      .execute();

  const isAccepted = name === 'upgradeAccepted';
  const closedNote = isAccepted && isClosedForPayment(user.barrier) ? STILL_CLOSED : undefined;
  // The usual text names a last day.
  const wording = isAccepted && user.term.endless ? 'accessAdded' : name;
  const mail = (await mailWriter(trx)).toCustomer(user, wording, {
    values: {
      thema: request.theme,
      paket: request.upgrade?.to ?? '',
      ende: formatDay(user.term.end),
      laufzeit: describeTerm(user.term, dayOf(now)),
    },
    quote: text,
    claim: name === 'reply' ? undefined : packageClaim(user),
    footnote: name === 'reply' && (request.pending || !request.upgrade) ? WHERE_TO_WRITE : closedNote,
    signedBy: isAssistant(author) ? signatureOf(author.firstname) : undefined,
    button: {
      label: 'In der Academy ansehen',
      url:
        baseUrl + (isAccepted ? dashboardIn(programmeToLink(user, user.programmeId)) : pathTo.ownRequest(request.id)),
    },
  });
  await queueMail(trx, mail, now);
}

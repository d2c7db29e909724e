// No mail holds her topic: it may tell of her health, and an assistant may read the support address.
import type { MailName } from '../../../../common/mail-texts';
import { formatInZone } from '../../../../common/own-zone';
import { pathToCustomerIn, PROGRAMME_PARAMETER, routes } from '../../../../common/paths';
import { ACADEMY_ZONE } from '../../../../common/time-zone';
import { HOUR } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { userById } from '../../accounts/accounts';
import { programmeToLink } from '../../membership/audience';
import { readMember } from '../../membership/members';
import type { MailChecks } from '../../messaging/claims';
import { mailWriter } from '../../messaging/compose';
import { queueMails, type OutgoingMail } from '../../messaging/outbox';
import { readCoachName } from '../../site/branding/coach';
import { readSettings } from '../../site/settings/settings';
import { inProgrammeOf } from '../one-to-one/calls';
import { meetingUrlOf, readBookingTerms } from './availability';
import { entryOf } from './entry';

type Call = Row<'one_to_one_calls'>;

interface News {
  /** `called-off`: the coach has cancelled it. */
  event: 'booked' | 'moved' | 'cancelled' | 'called-off' | 'reminder';
  /** The time that a moved call had. */
  from?: number;
}

declare module '../../messaging/claims' {
  interface MailClaims {
    /** This time is still to come, and the call is booked for it or, after a cancellation, no longer. */
    booking: News & { callId: number; startsAt: number };
  }
}

const wordings = {
  booked: { customer: 'bookingConfirmed', coach: 'bookingNotice', heading: 'Ein neuer 1:1-Call' },
  moved: { customer: 'bookingMoved', coach: 'bookingMovedNotice', heading: 'Ein 1:1-Call ist verschoben' },
  cancelled: { customer: 'bookingCancelled', coach: 'bookingCancelledNotice', heading: 'Ein 1:1-Call entfällt' },
  'called-off': { customer: 'bookingCalledOff', coach: 'bookingCancelledNotice', heading: 'Ein 1:1-Call entfällt' },
  reminder: { customer: 'bookingReminder', coach: 'bookingReminderNotice', heading: 'Dein nächster 1:1-Call' },
} satisfies Record<News['event'], { customer: MailName; coach: MailName; heading: string }>;

const isCancellation = ({ event }: News) => event === 'cancelled' || event === 'called-off';

const paragraphs = (...texts: (string | false)[]) => texts.filter(Boolean).join('\n\n');

/** Loads once what all mails about one-to-one calls share. */
export async function bookingMailer(db: Db, { config: { baseUrl }, clock }: Services) {
  const writer = await mailWriter(db);
  const terms = await readBookingTerms(db);
  const { academyName } = await readSettings(db);
  const coach = await readCoachName(db);

  return async (call: Call, news: News): Promise<{ toCustomer: OutgoingMail[]; toCoach: OutgoingMail[] }> => {
    const { event, from = call.starts_at } = news;
    const member = await readMember(db, await userById(db, call.user_id), clock());
    const { programmeId, barrier } = inProgrammeOf(member, call);
    const linked = programmeToLink(member, programmeId);
    const isOff = isCancellation(news);
    const link = isOff ? '' : meetingUrlOf(call, terms);

    const partsFor = (zone: string, meetingUrl: string, firstname?: string) => ({
      values: { coach, termin: formatInZone(zone, call.starts_at), bisher: formatInZone(zone, from) },
      claim: { kind: 'booking' as const, callId: call.id, startsAt: call.starts_at, event, from: news.from },
      appointment:
        event === 'reminder'
          ? undefined
          : {
              ...entryOf(call, { baseUrl, academyName, meetingUrl, firstname }),
              sequence: call.sequence + Number(isOff),
              isCancelled: isOff,
            },
    });

    const zone = call.time_zone || ACADEMY_ZONE;
    const page = baseUrl + routes.booking + (linked ? `?${PROGRAMME_PARAMETER}=${linked}` : '');
    const deadline = call.starts_at - terms.changeHours * HOUR;
    const herLink = barrier ? '' : link;
    const toCustomer = writer.toCustomer(member, wordings[event].customer, {
      ...partsFor(zone, herLink),
      button: herLink
        ? { label: 'Am Call teilnehmen', url: herLink }
        : { label: isOff ? 'Zu deinen 1:1-Calls' : 'Termin ansehen', url: page },
      footnote: paragraphs(
        event === 'booked' && 'Im Anhang findest du den Termin für deinen Kalender.',
        event === 'moved' && 'Der Anhang ändert den Termin in deinem Kalender.',
        isOff && 'Der Anhang nimmt den Termin aus deinem Kalender.',
        !isOff &&
          (deadline > clock()
            ? `Bis ${formatInZone(zone, deadline)} kannst du selbst verschieben oder absagen:\n${page}`
            : 'Wenn dir etwas dazwischenkommt, antworte einfach auf diese E-Mail.'),
      ),
    });

    const herPage = baseUrl + pathToCustomerIn(member.id, linked);
    const toCoach = writer.toCoach(member, wordings[event].coach, {
      ...partsFor(ACADEMY_ZONE, link, member.firstname),
      heading: wordings[event].heading,
      button: link ? { label: 'Am Call teilnehmen', url: link } : { label: 'In der Academy ansehen', url: herPage },
      footnote: paragraphs(
        !isOff &&
          barrier !== undefined &&
          'Der Zugang zur Academy ist gerade geschlossen. Bitte kläre, ob der Call stattfindet.',
        link !== '' && `Anliegen und Verlauf findest du in der Academy:\n${herPage}`,
      ),
    });
    // Without access she has no link, and no reminder asks her to come.
    return { toCustomer: barrier && event === 'reminder' ? [] : [toCustomer], toCoach };
  };
}

/** Whoever has made the change is told as well, because the mail is what updates her calendar. */
export async function tellBoth(trx: Db, services: Services, call: Call, news: News): Promise<void> {
  const { toCustomer, toCoach } = await (await bookingMailer(trx, services))(call, news);
  await queueMails(trx, [...toCustomer, ...toCoach], services.clock());
}

/** A mail that has waited is written anew, with the link and the deadline of this moment. */
export const bookingMailChecks = (services: Services): MailChecks => ({
  async booking({ callId, startsAt, ...news }, { mail }) {
    const { db, clock } = services;
    if (startsAt <= clock()) return false;
    if (isCancellation(news)) return true;
    const call = await db.selectFrom('one_to_one_calls').selectAll().where('id', '=', callId).executeTakeFirst();
    if (call?.starts_at !== startsAt || call.held) return false;
    const { toCustomer, toCoach } = await (await bookingMailer(db, services))(call, news);
    return (mail.to_coach ? toCoach : toCustomer)[0] ?? false;
  },
});

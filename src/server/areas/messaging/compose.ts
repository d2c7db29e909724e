import { commonValues, mailTexts, type MailName, type MailText } from '../../../common/mail-texts';
import type { MailBody } from '../../../contracts/messaging/outbox';
import { dashboardIn } from '../../../common/paths';
import { fillIn, paragraphsOf } from '../../../common/placeholders';
import type { Db, User } from '../../platform/db/schema';
import { readWording } from '../site/branding/wording';
import { readSettings } from '../site/settings/settings';
import type { OutgoingMail } from './outbox';
import { readCoachAddresses } from './recipients';

type Person = Pick<User, 'id' | 'email' | 'firstname' | 'lastname'>;
type Extras = Omit<Partial<MailBody>, 'paragraphs'> & Pick<OutgoingMail, 'claim'> & { values?: Record<string, string> };

export const dashboardButton = (baseUrl: string, programmeId?: number) => ({
  label: 'Zur Academy',
  url: baseUrl + dashboardIn(programmeId),
});

/** Uses the e-mail address as the name of a person who has none, so that the coach can tell whom a mail is about. */
const withSomeName = (person: Person): Person =>
  person.firstname || person.lastname ? person : { ...person, firstname: person.email };

/**
 * Loads the coach's wording and addresses once, and returns functions that compose any number of mails without another
 * query.
 */
export async function mailWriter(db: Db) {
  const { academyName } = await readSettings(db);
  const { rewordedMails } = await readWording(db);
  const coachAddresses = await readCoachAddresses(db);

  function write(person: Person | undefined, { subject, text }: MailText, { values, claim, ...parts }: Extras) {
    const all = { ...commonValues(person, academyName), ...values };
    const paragraphs = paragraphsOf(fillIn(text, all));
    return {
      userId: person?.id,
      claim,
      subject: fillIn(subject, all),
      body: { heading: fillIn('Hallo {vorname},', all), paragraphs, ...parts },
    };
  }
  const textOf = (name: MailName) => rewordedMails[name] ?? mailTexts[name];

  return {
    /** Composes a mail to a customer, from a named template or from a given text. Replies go to the coach. */
    toCustomer: (person: Person, wording: MailName | MailText, extras: Extras = {}): OutgoingMail => ({
      ...write(person, typeof wording === 'string' ? textOf(wording) : wording, extras),
      to: person.email,
      replyTo: coachAddresses.coach[0],
    }),

    /**
     * Composes a mail to the support address, or one to each administrator if none is set. Assistants get only those
     * about support. Replies go to the customer.
     */
    toCoach: (
      about: Person | undefined,
      name: MailName,
      { isSupport, ...extras }: Extras & Pick<OutgoingMail, 'isSupport'>,
    ): OutgoingMail[] =>
      coachAddresses[isSupport ? 'support' : 'coach'].map((to) => ({
        ...write(about && withSomeName(about), textOf(name), extras),
        to,
        replyTo: about?.email,
        toCoach: true,
        isSupport,
      })),
  };
}
export type MailWriter = Awaited<ReturnType<typeof mailWriter>>;

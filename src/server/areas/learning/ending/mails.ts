import { dayOf } from '../../../../common/days';
import { quotingTitles, type Quoting } from '../../../../common/ending';
import { nameOfPackage } from '../../../../common/package-name';
import { pathToCustomerIn, routes } from '../../../../common/paths';
import type { Db, User } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { packageById, type Catalog } from '../../content/catalog/catalog';
import { programmeToLink } from '../../membership/audience';
import type { Member } from '../../membership/members';
import { nameOfProgramme } from '../../membership/names';
import type { MailChecks } from '../../messaging/claims';
import { mailWriter } from '../../messaging/compose';
import { queueMails } from '../../messaging/outbox';
import { readFinish } from './attendance';

declare module '../../messaging/claims' {
  interface MailClaims {
    /** She has finished this programme, and has not taken that back. */
    finished: { programmeId: number };
  }
}

const finishClaim = (programmeId: number) => ({ kind: 'finished', programmeId }) as const;

export async function mailFinish(trx: Db, { config, clock }: Services, catalog: Catalog, member: Member) {
  const { id, programmeId, packageId } = member;
  const mails = (await mailWriter(trx)).toCoach(member, 'finished', {
    heading: 'Geschafft!',
    values: {
      programm: nameOfProgramme(catalog, programmeId),
      paket: nameOfPackage(packageById(catalog, packageId).details),
    },
    claim: finishClaim(programmeId),
    button: {
      label: 'Zur Kundenseite',
      url: config.baseUrl + pathToCustomerIn(id, programmeToLink(member, programmeId), 'fortschritt'),
    },
    footnote: `Wenn du direkt auf diese E-Mail antwortest, geht deine Antwort an ${member.email}. Abstellen kannst du diese E-Mails unter „Pakete“ bei „Abschluss“.`,
  });
  await queueMails(
    trx,
    mails.map((mail) => ({ ...mail, priority: 'notice' })),
    clock(),
  );
}

/** An undo drops the mail that still waits, so the coach has not heard of that finish. */
export async function wasFinishMailDropped(trx: Db, userId: number, programmeId: number): Promise<boolean> {
  const latest = await trx
    .selectFrom('mails')
    .select('status')
    .where((eb) => eb.and({ user_id: userId, claim: JSON.stringify(finishClaim(programmeId)) }))
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return latest?.status === 'dropped';
}

/** The coach may have published her words, so this mail cannot be switched off. Each level is mailed once a day. */
export async function mailNarrowing(
  trx: Db,
  { config, clock }: Services,
  user: User,
  programme: { id: number; name: string },
  quoting: Quoting,
): Promise<void> {
  const mails = (await mailWriter(trx)).toCoach(user, 'quotingNarrowed', {
    heading: 'Erlaubnis zum Zitieren geändert',
    values: { programm: programme.name, erlaubnis: quotingTitles[quoting] },
    button: { label: 'Rückmeldungen ansehen', url: config.baseUrl + routes.feedback },
  });
  const occasion = `quoting:${programme.id}:${quoting}:${dayOf(clock())}`;
  await queueMails(
    trx,
    mails.map((mail) => ({ ...mail, occasion })),
    clock(),
  );
}

export const endingMailChecks = ({ db }: Services): MailChecks => ({
  finished: async ({ programmeId }, { user }) =>
    Boolean(user && (await readFinish(db, user.id, programmeId))?.finished_on),
});

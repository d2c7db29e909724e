import { dayOf } from '../../../../common/days';
import { HOUR } from '../../../platform/clock';
import { isClockTrusted } from '../../../platform/clock-watch';
import { readDataFault } from '../../../platform/data-faults';
import { batchesOf, deleteInBatches } from '../../../platform/db/batches';
import { currentRevision } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { editAccounts } from '../../accounts/accounts';
import { deriveAccess, type Access } from '../../membership/access';
import { membersInPieces } from '../../membership/activity';
import { accessesOf } from '../../membership/audience';
import { membershipChanged } from '../../membership/changed';
import { allGrants } from '../../membership/follow-order';
import { readMembers, readRules, type Member } from '../../membership/members';
import type { Rules } from '../../membership/model';
import { shareAccess, sharePerson } from '../present';
import { addMark, queueReports, readListeners, type Report } from './webhooks';

const CUSTOMERS_PER_TRANSACTION = 100;

/** A pause, a missed instalment and the wait for a start are meant to pass, so they end nothing. */
const hasEnded = ({ barrier }: Access) => barrier === 'term-ended' || barrier === 'completed' || barrier === 'refunded';

const dataOf = (rules: Rules, member: Member, access: Access) => ({
  customer: sharePerson(member),
  ...shareAccess(rules, access),
});

/**
 * Brings her `access` marks up to date, and reports each access that has ended and still had one. So a change and the
 * calendar never both report the same end.
 */
async function followAccess(trx: Db, rules: Rules, member: Member, withdrawn: Access[] = []): Promise<Report[]> {
  const reports: Report[] = [];
  for (const access of [...accessesOf(member), ...withdrawn]) {
    const reason = withdrawn.includes(access) ? 'withdrawn' : hasEnded(access) && access.barrier;
    const mark = { user_id: member.id, kind: 'access', target: access.programmeId } as const;
    const removing = trx.deleteFrom('webhook_marks').where((eb) => eb.and(mark));
    if (!reason) await addMark(trx, mark);
    else if (await removing.returning('user_id').executeTakeFirst())
      reports.push({ event: 'access.ended', data: { ...dataOf(rules, member, access), reason } });
  }
  return reports;
}

/** What she has gained by a change. An import only records what was, and must set off no welcome letters. */
function gainsOf(rules: Rules, before: Member | undefined, after: Member): Report[] {
  const hadGrants = new Set(allGrants(before?.enrolments ?? []).map(({ id }) => id));
  return accessesOf(after).flatMap((access): Report[] => {
    const had = before && accessesOf(before).find(({ programmeId }) => programmeId === access.programmeId);
    const own = after.enrolments.filter(({ programme_id }) => programme_id === access.programmeId);
    const begun = own.findLast(({ id }) => !before?.enrolments.some((each) => each.id === id));
    const added = allGrants(own).findLast(({ id }) => !hadGrants.has(id));
    // A term that begins after the running one is not her main enrolment yet.
    const gained = begun && begun.id !== access.enrolmentId ? deriveAccess([begun], rules) : access;
    if (added?.source === 'import' || hasEnded(gained)) return [];

    const reasons = {
      new: begun,
      reopened: had && hasEnded(had),
      'package-changed': added && had?.packageId !== access.packageId,
    };
    const [reason] = Object.entries(reasons).find(([, applies]) => applies) ?? [];
    const source = (added ?? allGrants(own).find(({ id }) => id === access.grantId))?.source ?? 'coach';
    return reason ? [{ event: 'customer.enrolled', data: { ...dataOf(rules, after, gained), reason, source } }] : [];
  });
}

export function reportMembershipChanges({ db, clock }: Services): void {
  membershipChanged.listen(db, 'webhooks', async (trx, { before, after, rules }) => {
    const listeners = await readListeners(trx);
    if (listeners.length === 0) return;
    const isKept = ({ programmeId }: Access) => after.enrolments.some((each) => each.programme_id === programmeId);
    const withdrawn = before && accessesOf(before).filter((access) => !isKept(access));
    const reports = [
      // The calendar may have ended her access since the last look, and an import leaves no mark.
      ...(before ? await followAccess(trx, rules, before) : []),
      ...gainsOf(rules, before, after),
      ...(await followAccess(trx, rules, after, withdrawn)),
    ];
    await queueReports(trx, listeners, reports, clock());
  });
}

/** Compares everybody's access with her marks. Any instance may run it at any time. */
async function compareAll({ db, clock }: Services): Promise<void> {
  for await (const members of membersInPieces(db, clock())) {
    const marks = await db
      .selectFrom('webhook_marks')
      .selectAll()
      .where('kind', '=', 'access')
      .where((eb) => eb.between('user_id', members[0]?.id ?? 0, members.at(-1)?.id ?? 0))
      .execute();
    const marked = new Set(marks.map(({ user_id, target }) => `${user_id}/${target}`));
    const differs = (member: Member) =>
      !isAdministrator(member) &&
      accessesOf(member).some((access) => hasEnded(access) === marked.has(`${member.id}/${access.programmeId}`));

    for (const batch of batchesOf(members.filter(differs), CUSTOMERS_PER_TRANSACTION))
      await editAccounts(db, async (trx) => {
        const [rules, listeners] = [await readRules(trx, clock()), await readListeners(trx)];
        for (const member of await readMembers(trx, batch, rules))
          await queueReports(trx, listeners, await followAccess(trx, rules, member), clock());
      });
  }
}

/** Call it before the first webhook is switched on, so that it hears of nothing that ended earlier. */
export async function noteWhoHasAccess(services: Services): Promise<void> {
  await deleteInBatches(services.db, 'webhook_marks', ['user_id', 'kind', 'target'], (eb) => eb('kind', '=', 'access'));
  await compareAll(services);
}

/** Returns the work that finds access which the calendar or a setting has ended. */
export function accessWatch(services: Services): () => Promise<void> {
  const { db, clock } = services;
  let compared = '';
  return async () => {
    if ((await readListeners(db)).length === 0) return;
    const revisions = [await currentRevision(db, 'settings'), await currentRevision(db, 'catalog')];
    // The hour is for those whom an import has added.
    const state = [dayOf(clock()), Math.floor(clock() / HOUR), ...revisions].join();
    // Under a clock that has jumped ahead, everybody's term would seem to be over.
    if (state === compared || readDataFault(services) || !(await isClockTrusted(services))) return;
    await compareAll(services);
    compared = state;
  };
}

import type { Insights } from '../../../../contracts/office/insights';
import type { Db } from '../../../platform/db/schema';
import { usersInPieces } from '../../accounts/accounts';
import { packageById } from '../../content/catalog/catalog';
import { openSummaryCache, progressTally } from '../../learning/progress/cached-summaries';
import { outlineOf } from '../../learning/progress/outline';
import type { Outline } from '../../learning/progress/progress';
import { isClosedForPayment, type Access } from '../../membership/access';
import { accessesOf } from '../../membership/audience';
import { readMemberships, type readRules } from '../../membership/members';
import { describer, type Surveyed } from './describe';
import { openNextLessons } from './next-lessons';
import type { Participant } from './participant';

function reasonToLeaveOut({ term, barrier, today }: Access): keyof Insights['leftOut'] | undefined {
  if (isClosedForPayment(barrier)) return 'unpaid';
  if (term.start > today) return 'notStarted';
  return term.pausedSince ? 'paused' : undefined;
}

async function readFinishers(db: Db, programmeId: number): Promise<Set<number>> {
  const finishes = db.selectFrom('finishes').select('user_id').where('programme_id', '=', programmeId);
  return new Set((await finishes.where('finished_on', 'is not', null).execute()).map(({ user_id }) => user_id));
}

/** Everybody in a programme, or in one of its groups. It shares the dashboard's caches of memberships and progress. */
export async function surveyProgramme(
  db: Db,
  rules: Awaited<ReturnType<typeof readRules>>,
  { programme, group }: Pick<Insights['chosen'], 'programme' | 'group'>,
  now: number,
) {
  const { catalog, today } = rules;
  const withSummaries = await openSummaryCache(db, catalog);
  const nextLessonsOf = await openNextLessons(db, programme);
  const describe = describer(now, today, await readFinishers(db, programme));
  const accounts = db
    .selectFrom('users')
    .select(['id', 'type', 'created_at', 'last_active_at'])
    .select(progressTally)
    .where('type', '=', 'regular');

  const members = new Set<number>();
  const participants: Participant[] = [];
  const leftOut: Insights['leftOut'] = { notStarted: [], paused: [], unpaid: [] };
  let firstDay = today;
  for await (const piece of usersInPieces(accounts)) {
    const lookUp = await readMemberships(db, piece, rules);
    const counted = [];
    for (const account of piece) {
      const { id, tally, last_active_at } = account;
      const membership = lookUp(account);
      const access = membership && accessesOf(membership).find(({ programmeId }) => programmeId === programme);
      if (!access) continue;
      const { enrolments } = membership;
      if (access.term.start < firstDay) firstDay = access.term.start;
      // A renewal begins without a group, and she still belongs to the one that she went through with.
      if (group !== undefined && !enrolments.some(({ group_id }) => group_id === group)) continue;
      members.add(id);
      const reason = reasonToLeaveOut(access);
      if (reason) leftOut[reason].push(id);
      else counted.push({ id, tally, packageId: access.packageId, last_active_at, access, enrolments });
    }

    const surveyed: (Surveyed & { outline: Outline })[] = [];
    await withSummaries(counted, ({ id, packageId, last_active_at, access, enrolments }, summary) => {
      const pack = packageById(catalog, packageId);
      const outline = outlineOf(pack.modules);
      surveyed.push({ id, lastActiveAt: last_active_at, access, enrolments, pack, summary, outline });
    });
    const nextLessons = await nextLessonsOf(surveyed);
    for (const each of surveyed) participants.push(describe(each, nextLessons.get(each.id)));
  }
  return { members, participants, leftOut, firstDay };
}

import type { ExpressionBuilder } from 'kysely';
import { endingLimits } from '../../../../common/ending';
import { fullName } from '../../../../common/german';
import type { Output } from '../../../../contracts/contract';
import type { Finisher, listFinishers } from '../../../../contracts/learning/ending-office';
import type { EndingNews } from '../../../../contracts/office/dashboard';
import type { Db, Tables } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { readCatalog, type Catalog } from '../../content/catalog/catalog';
import { accessesOf } from '../../membership/audience';
import { readMembers, readRules, type Member } from '../../membership/members';
import { nameOfProgramme } from '../../membership/names';
import { referTo } from '../course/person';
import { NO_FEEDBACK, readAttendance, readFinish, type FinishRow } from './attendance';
import { presentFeedback, timeIfAny } from './feedback';
import { readEndingSettings } from './settings';

// The coach's side: who has finished, and what they have told her.

type Builder = ExpressionBuilder<Tables, 'finishes'>;

const isUnreadFinish = (eb: Builder) => eb.and([eb('unread_finish', '=', 1), eb('finished_on', 'is not', null)]);
const isUnread = (eb: Builder) =>
  eb.or([isUnreadFinish(eb), eb('unread_feedback', '=', 1), eb('unread_narrowing', '=', 1)]);

const listed = (db: Db) =>
  db
    .selectFrom('finishes')
    .where('news_at', '>', 0)
    .where((eb) =>
      eb.or([eb('finished_on', 'is not', null), eb('feedback', '!=', NO_FEEDBACK), eb('narrowed_at', 'is not', null)]),
    );

async function presentFinisher(db: Db, catalog: Catalog, member: Member, programmeId: number, row?: FinishRow) {
  const attendance = await readAttendance(db, catalog, member, programmeId);
  const unreadFinish = row?.finished_on && row.unread_finish;
  return {
    customer: referTo(member),
    programmeId,
    programmeName: nameOfProgramme(catalog, programmeId),
    finishedOn: attendance?.finished_on ?? row?.finished_on ?? undefined,
    feedback: presentFeedback(row),
    narrowedAt: timeIfAny(row?.narrowed_at),
    hasCertificate: attendance !== undefined && (await readEndingSettings(db, catalog, programmeId)).certificate,
    unread: [unreadFinish, row?.unread_feedback, row?.unread_narrowing].includes(1),
  } satisfies Finisher;
}

export async function readFinishers(
  db: Db,
  { list, page }: { list: string; page: string },
  now: number,
): Promise<Output<typeof listFinishers>> {
  if (!['all', 'feedback', 'quotable'].includes(list) || !/^[1-9]\d{0,5}$/.test(page)) throw refuse('not-found');
  const perPage = endingLimits.finishesPerPage;
  const onList = listed(db)
    .$if(list === 'feedback', (query) => query.where('feedback', '!=', NO_FEEDBACK))
    .$if(list === 'quotable', (query) => query.where('quoting', '!=', 'no'));
  const rows = await onList
    .selectAll()
    .orderBy('news_at', 'desc')
    .orderBy('user_id')
    .orderBy('programme_id')
    .limit(perPage + 1)
    .offset((Number(page) - 1) * perPage)
    .execute();
  const userIds = [0, ...rows.map(({ user_id }) => user_id)];
  const rules = await readRules(db, now);
  const members = await readMembers(
    db,
    await db.selectFrom('users').selectAll().where('id', 'in', userIds).execute(),
    rules,
  );

  const finishers = [];
  for (const row of rows.slice(0, perPage)) {
    const member = members.find(({ id }) => id === row.user_id);
    if (member) finishers.push(await presentFinisher(db, rules.catalog, member, row.programme_id, row));
  }
  const latest = await latestUnread(db).select('news_at').executeTakeFirst();
  const people = (await onList.select('user_id').distinct().execute()).map(({ user_id }) => user_id);
  return { finishers, people, hasMore: rows.length > perPage, unreadUntil: timeIfAny(latest?.news_at) };
}

const latestUnread = (db: Db) => listed(db).where(isUnread).orderBy('news_at', 'desc').limit(1);

/** Also a finish of which the coach was not told. */
export async function readFinishesOf(db: Db, member: Member): Promise<Finisher[]> {
  const catalog = await readCatalog(db);
  const finishers = [];
  for (const { id } of catalog.programmes) {
    const row = await readFinish(db, member.id, id);
    if (!row && !accessesOf(member).some(({ programmeId }) => programmeId === id)) continue;
    const finisher = await presentFinisher(db, catalog, member, id, row);
    if (finisher.finishedOn || finisher.narrowedAt || finisher.feedback.sentAt) finishers.push(finisher);
  }
  return finishers;
}

/** What has come in since the list was read stays unread. */
export async function markRead(db: Db, until: number): Promise<void> {
  await db
    .updateTable('finishes')
    .set({ unread_finish: 0, unread_feedback: 0, unread_narrowing: 0 })
    .where(isUnread)
    .where('news_at', '<=', until)
    .execute();
}

/** Undefined until somebody has finished. */
export async function readEndingNews(db: Db): Promise<EndingNews | undefined> {
  const { entries, ...counts } = await listed(db)
    .select((eb) => [
      eb.fn.countAll<number>().as('entries'),
      eb.fn.countAll<number>().filterWhere(isUnreadFinish).as('finishes'),
      eb.fn.countAll<number>().filterWhere('unread_feedback', '=', 1).as('feedback'),
      eb.fn.countAll<number>().filterWhere('unread_narrowing', '=', 1).as('narrowings'),
    ])
    .executeTakeFirstOrThrow();
  if (entries === 0) return undefined;
  if (counts.finishes === 0) return counts;
  const latest = await db
    .selectFrom('users')
    .select(['firstname', 'lastname', 'username'])
    .where('id', '=', latestUnread(db).where(isUnreadFinish).select('user_id'))
    .executeTakeFirst();
  return { ...counts, latestName: latest && fullName(latest) };
}

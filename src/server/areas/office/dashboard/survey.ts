import { groupBy } from '../../../../common/group-by';
import { dayOf } from '../../../../common/days';
import type { Db } from '../../../platform/db/schema';
import { usersInPieces } from '../../accounts/accounts';
import { readOpenCalls } from '../../coaching/one-to-one/open-calls';
import { packageById, type Catalog } from '../../content/catalog/catalog';
import { openSummaryCache, progressTally } from '../../learning/progress/cached-summaries';
import type { CustomerSummary } from '../../learning/progress/summaries';
import type { Membership } from '../../membership/access';
import { accessesOf } from '../../membership/audience';
import { readMemberships, readRules } from '../../membership/members';
import { readEndedSubscriptions } from '../../sales/subscriptions';
import { isAboutPerson, needsOfCustomer, type NeedDraft } from './needs';

export interface OwnedNeed {
  userId: number;
  /** Absent for a request. */
  programmeId?: number;
  need: NeedDraft;
}

export interface Survey {
  catalog: Catalog;
  /** In the order of the customers' ids. */
  needs: OwnedNeed[];
  /** Of all customers, by id. */
  memberships: Map<number, Membership>;
  /** By programme id. */
  summaries: Map<number, CustomerSummary[]>;
}

/** What is about the person is listed once, whichever programmes lead to it. Her rows are the latest. */
function isListed(needs: OwnedNeed[], userId: number, need: NeedDraft): boolean {
  if (!isAboutPerson(need)) return false;
  for (let index = needs.length - 1; needs[index]?.userId === userId; index -= 1)
    if (needs[index]?.need.kind === need.kind) return true;
  return false;
}

/** What each active customer needs and where she stands. It reads no more of an account than decides that. */
export async function surveyCustomers(db: Db, now: number): Promise<Survey> {
  const rules = await readRules(db, now);
  const { catalog } = rules;
  const moment = { now, today: dayOf(now) };
  const withSummaries = await openSummaryCache(db, catalog);
  const openCallOf = await readOpenCalls(db);
  const endedByUser = groupBy(await readEndedSubscriptions(db), ({ userId }) => userId);
  const accounts = db
    .selectFrom('users')
    .select(['id', 'type', 'created_at', 'last_active_at', 'welcome_package_sent_on'])
    .select(progressTally)
    .where('type', '=', 'regular');

  const survey: Survey = {
    catalog,
    needs: [],
    memberships: new Map(),
    summaries: new Map(catalog.programmes.map(({ id }) => [id, []])),
  };
  for await (const piece of usersInPieces(accounts)) {
    const lookUp = await readMemberships(db, piece, rules);
    const active = [];
    for (const account of piece) {
      const whole = lookUp(account);
      if (!whole) continue;
      survey.memberships.set(account.id, whole);
      for (const membership of accessesOf(whole))
        if (membership.status === 'active')
          active.push({
            id: account.id,
            tally: account.tally,
            packageId: membership.packageId,
            account,
            membership,
            whole,
          });
    }
    await withSummaries(active, ({ id, packageId, account, membership, whole }, progress) => {
      const { enrolments } = whole;
      const { programmeId } = membership;
      const { details } = packageById(catalog, packageId);
      const call = openCallOf({ id, enrolments }, details, membership, progress);
      const facts = { account, membership, enrolments, details, progress, call, ended: endedByUser.get(id) ?? [] };
      for (const need of needsOfCustomer(facts, moment))
        if (!isListed(survey.needs, id, need)) survey.needs.push({ userId: id, programmeId, need });
      survey.summaries.get(programmeId)?.push(progress);
    });
  }
  return survey;
}

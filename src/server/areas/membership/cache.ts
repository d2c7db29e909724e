import { memoizePerObject } from '../../platform/memoize';
import { currentRevision } from '../../platform/db/revisions';
import type { Db } from '../../platform/db/schema';
import type { Membership } from './access';
import type { Rules } from './model';
import { usersChangedSince } from './store';

/** By user id. The values are shared between requests, so nobody may change one. */
interface Memberships {
  derived: Map<number, Membership>;
  /** What they were derived from. It outlasts them, so that a new day reads nothing again. */
  stored: Map<number, Membership['enrolments']>;
}

interface Cached extends Memberships {
  /** No entry is older than this revision. */
  revision: number;
  rules: Rules;
}

const caches = new WeakMap<Db, Cached>();

/** What a membership depends on in the catalog. An edit of modules or videos leaves it as it is. */
const offerOf = memoizePerObject(({ programmes, packages, groups }: Rules['catalog']) =>
  JSON.stringify([
    programmes.map(({ id }) => id),
    packages.map(({ details: { id, programmeId, rank, accessEndsWithTerm } }) => [
      id,
      programmeId,
      rank,
      accessEndsWithTerm,
    ]),
    groups.map(({ id, startsOn }) => [id, startsOn]),
  ]),
);

const haveSameOffer = (a: Rules, b: Rules) => a.catalog === b.catalog || offerOf(a.catalog) === offerOf(b.catalog);

const areSame = (a: Rules, b: Rules) =>
  a.today === b.today &&
  haveSameOffer(a, b) &&
  a.settings.accessOnlyInTerm === b.settings.accessOnlyInTerm &&
  a.settings.accessEndsWhenCompleted === b.settings.accessEndsWhenCompleted;

const nothingYet = (): Memberships => ({ derived: new Map(), stored: new Map() });

/** Makes new maps, because a request that read an enrolment before its change may still add it to the old ones. */
async function carryOver(db: Db, cached: Cached | undefined, rules: Rules): Promise<Cached> {
  const revision = await currentRevision(db, 'membership');
  if (!cached || !haveSameOffer(cached.rules, rules) || cached.revision > revision)
    return { revision, rules, ...nothingYet() };
  const isStillDerived = areSame(cached.rules, rules);
  if (isStillDerived && cached.revision === revision) return cached;
  const changedIds = await usersChangedSince(db, cached.revision);
  const [derived, stored] = [new Map(isStillDerived ? cached.derived : []), new Map(cached.stored)];
  for (const id of changedIds) for (const entries of [derived, stored]) entries.delete(id);
  return { revision, rules, derived, stored };
}

/**
 * Customers' memberships that have been derived so far, for the caller to read and add to. A change of an enrolment
 * drops that customer's, and a change of the rules all.
 */
export async function cachedMemberships(db: Db, rules: Rules, knownRevision?: number | null): Promise<Memberships> {
  if (db.isTransaction) return nothingYet();
  const cached = caches.get(db);
  if (cached && cached.revision === knownRevision && areSame(cached.rules, rules)) return cached;
  const current = await carryOver(db, cached, rules);
  caches.set(db, current);
  return current;
}

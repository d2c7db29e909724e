import type { KnownRevisions } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import type { Catalog } from '../../content/catalog/catalog';
import type { Member } from '../../membership/members';

/** A customer has completed a video of this module herself. */
export interface Completion {
  member: Member;
  catalog: Catalog;
  moduleId: number;
  revisions?: KnownRevisions;
}

/**
 * Runs `record`, which stores the completion. It is no hook, because the watcher decides whether a transaction is
 * needed at all: without one, completions share a commit.
 */
export type CompletionWatcher = <T>(completion: Completion, record: (db: Db) => Promise<T>) => Promise<T>;

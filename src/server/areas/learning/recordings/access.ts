import type { Db } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { packageById, readCatalog } from '../../content/catalog/catalog';
import {
  audienceOf,
  findRecording,
  readRecordings,
  type RecordingFilter,
  type StoredRecording,
  type Viewer,
} from '../../content/recordings/recordings';
import { accessesOf, isNamedBy } from '../../membership/audience';
import type { Member } from '../../membership/members';
import { readSettings } from '../../site/settings/settings';

const openAccessesOf = (member: Member) => accessesOf(member).filter(({ barrier }) => !barrier);

/**
 * A recording is hers through an open access that its audience names or, if it has none, whose package includes calls.
 * A setting hides those from before the start of that access.
 */
export async function asViewer(db: Db, member: Member): Promise<Viewer> {
  const { recordingsOnlySinceStart } = await readSettings(db);
  const catalog = await readCatalog(db);
  const open = openAccessesOf(member);
  return {
    type: member.type,
    isHers(recording) {
      const audience = audienceOf(recording);
      return open.some(
        (access) =>
          (audience ? isNamedBy(audience, access) : packageById(catalog, access.packageId).details.includes.calls) &&
          (!recordingsOnlySinceStart || recording.date >= access.term.start),
      );
    },
  };
}

/** Refuses a customer who has access to no programme. */
export function requireSomeAccess(member: Member): void {
  if (openAccessesOf(member).length === 0) throw refuse('no-access');
}

/** Empty while she has no access. */
export const readOpenRecordings = async (db: Db, user: Member, filter?: RecordingFilter): Promise<StoredRecording[]> =>
  readRecordings(db, await asViewer(db, user), filter);

export async function findOpenRecording(db: Db, user: Member, filter: RecordingFilter): Promise<StoredRecording> {
  requireSomeAccess(user);
  return findRecording(db, await asViewer(db, user), filter);
}

/** Whether one with an audience of its own is hers. It reads little, because every dashboard without the weekly call asks. */
export async function hasAddressedRecording(db: Db, member: Member): Promise<boolean> {
  const rows = await db
    .selectFrom('recordings')
    .selectAll()
    .where('audience', 'is not', null)
    .where('hidden', '=', 0)
    .where('kept_id', 'is', null)
    .where('file_bytes', 'is not', null)
    .execute();
  const { isHers } = await asViewer(db, member);
  return rows.some((row) => isHers?.(row));
}

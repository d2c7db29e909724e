import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { requireWholeArchive } from '../../../platform/backup/archive';
import { writeBackup } from '../../../platform/backup/back-up';
import { DAY } from '../../../platform/clock';
import { isClockTrusted } from '../../../platform/clock-watch';
import { withLease } from '../../../platform/jobs/lease';
import type { Services } from '../../../platform/services';
import { diskStorage } from '../../../platform/storage/disk';
import { BACKUP_FOLDER } from '../../../platform/storage/folders';
import { withCheckedCopy } from './checked-copy';
import { latestNightlyDay, nightlyCopies, nightlyKey, type NightlyCopy } from './nights';

const NIGHTLY_BACKUP = 'nightly-backup';
const KEPT_NIGHTS = 14;

/** How long the copies from before a migration or a restore are kept. */
const KEEP_SAFETY_COPIES = 30 * DAY;

async function removeOldSafetyCopies({ storage, config, clock }: Services): Promise<void> {
  // With S3 the local disk is checked too, because a restore always puts the former SQLite file there.
  for (const place of config.s3 ? [storage, diskStorage(config.dataDir)] : [storage]) {
    for (const { name, modifiedAt } of await place.list(BACKUP_FOLDER)) {
      if (/^before-(migration|restore)-/.test(name) && modifiedAt < clock() - KEEP_SAFETY_COPIES)
        await place.remove(`${BACKUP_FOLDER}/${name}`);
    }
  }
}

function outdatedBy(made: NightlyCopy, copies: NightlyCopy[]): NightlyCopy[] {
  const earlier = copies.filter(({ day }) => day < made.day);
  const incomplete = earlier.filter(({ isIncomplete }) => isIncomplete);
  // Incomplete copies only push out each other, so that they neither cost a good one nor fill the disk.
  if (made.isIncomplete) return incomplete.slice(KEPT_NIGHTS - 1);
  const good = earlier.filter(({ isIncomplete }) => !isIncomplete);
  const oldestKept = good[KEPT_NIGHTS - 2]?.day ?? '';
  return [
    ...earlier.filter(({ day }) => day < oldestKept),
    // A copy from the future would pass for that day's, when the day comes.
    ...copies.filter(({ day, isIncomplete }) => day > made.day || (day === made.day && isIncomplete)),
  ];
}

async function rotate(services: Services, made: NightlyCopy): Promise<void> {
  const { storage } = services;
  for (const copy of outdatedBy(made, await nightlyCopies(storage))) await storage.remove(nightlyKey(copy));
  if (!made.isIncomplete) await removeOldSafetyCopies(services);
}

function save(services: Services, day: string): Promise<NightlyCopy> {
  const { storage } = services;
  return withCheckedCopy(services, { label: NIGHTLY_BACKUP, hasFiles: false }, async (copy) => {
    const made = { day, isIncomplete: copy.missing.length > 0 };
    const [file, key] = [path.join(copy.folder, 'backup.tar'), nightlyKey(made)];
    await writeBackup(storage, file, copy);
    // Checked before it gets its name too, since a kill would leave it there as a good copy.
    await requireWholeArchive(createReadStream(file));
    await storage.copyFrom(key, file, { disposable: true });
    // On one disk the storage has linked the very file that was just checked.
    if ((await stat(file)).nlink > 1) return made;
    try {
      await requireWholeArchive(await storage.read(key));
    } catch (error) {
      await storage.remove(key);
      throw error;
    }
    return made;
  });
}

/** Makes the copy of `day`, reads it back and only then rotates. Returns undefined if another instance is at it. */
export function makeNightlyCopy(services: Services, day: string): Promise<NightlyCopy | undefined> {
  return withLease(services, NIGHTLY_BACKUP, async ({ requireHeld }) => {
    if ((await latestNightlyDay(services)) === day) return undefined;
    const made = await save(services, day);
    await requireHeld();
    if (await isClockTrusted(services)) await rotate(services, made);
    return made;
  });
}

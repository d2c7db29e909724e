import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { dayOf, daysBetween } from '../../../../common/days';
import { DATABASE, MANIFEST } from '../../../platform/backup/archive';
import { isClockTrusted } from '../../../platform/clock-watch';
import { withLease, type Lease } from '../../../platform/jobs/lease';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { storedOnce } from '../../site/settings/store';
import { requireNoFault, withCheckedCopy, type CheckedCopy } from '../backups/checked-copy';
import type { KeyedFile } from '../backups/files';
import { missingAmong } from '../backups/missing';
import { connect } from './connect';
import { readDestination, type ChosenDestination } from './destination';
import { OffsiteError, problemOf } from './problems';
import { checksumInSnapshot, checksumOf } from './read-back';
import { openRestic, type Restic } from './restic';
import { rotate } from './rotate';
import { BATCH_BYTES, COMPLETE, filesIn, markChecked, type Snapshot } from './snapshots';
import { noteInHistory, OFFSITE_LEASE, readHistory, type OffsiteFailure } from './state';
import { tryRestore } from './trial';
import { upload, type Upload } from './upload';

const TRIAL_EVERY_DAYS = 7;

export interface RunOptions {
  /** Takes the repository over from another installation, and makes it anew if it has gone. */
  force?: boolean;
  /** Tries a restore even if none is due. */
  trial?: boolean;
  stop?: AbortSignal;
  batchBytes?: number;
}

/**
 * Returns this installation's name in the repository. It refuses while another one writes there: a new, empty academy
 * would otherwise become the newest backup of the lost one, and in time rotate it away.
 */
async function claimRepository({ db }: Services, repository: string, snapshots: Snapshot[], force?: boolean) {
  const writer = await storedOnce(db, 'offsiteWriter', randomName());
  if (force) await noteInHistory(db, repository, { adoptedRun: snapshots[0]?.run ?? 0 });
  const { adoptedRun } = await readHistory(db, repository);
  if (snapshots.some((snapshot) => snapshot.writer !== writer && snapshot.run > adoptedRun))
    throw new OffsiteError('other-academy', 'The repository holds backups by another installation');
  return writer;
}

/** The repository is consistent, the snapshot has every file, and its database comes back byte for byte. */
async function checkSnapshot(restic: Restic, id: string, databaseFile: string, files: KeyedFile[]): Promise<void> {
  await restic.run(['check']);
  const saved = await filesIn(restic, id);
  const unread = files.find(({ key }) => !saved.has(key));
  if (unread) throw new OffsiteError('files-unreadable', unread.key);
  if ((await checksumInSnapshot(restic, id, `/${DATABASE}`)) !== (await checksumOf(createReadStream(databaseFile))))
    throw new OffsiteError('damaged', 'The database came back changed');
}

async function saveCopy(services: Services, job: Omit<Upload, 'folder' | 'writeManifest'>, copy: CheckedCopy) {
  let { files, missing } = copy;
  async function writeManifest(gone: Set<string>) {
    // A mount can also go while its files are being copied.
    files = copy.files.filter(({ key }) => !gone.has(key));
    if (gone.size > 0) missing = await missingAmong(services, copy.named, files);
    const manifest = { ...copy.manifest, missing: missing.map(({ key }) => key) };
    await writeFile(path.join(copy.folder, MANIFEST), JSON.stringify(manifest, null, 2));
  }
  const { id, run, addedBytes } = await upload(services, { ...job, folder: copy.folder, writeManifest }, copy.files);
  await checkSnapshot(job.restic, id, copy.databaseFile, files);
  return { ...(await markChecked(job.restic, id, run, COMPLETE)), run, files, missing, addedBytes };
}

async function runSteps(
  services: Services,
  chosen: ChosenDestination,
  options: RunOptions & { lease: Lease; onStep: (step: OffsiteFailure['step']) => void },
): Promise<void> {
  const { config, db, clock } = services;
  const { repository } = chosen;
  const { force, stop, batchBytes = BATCH_BYTES } = options;
  const startedAt = clock();
  const { destination, restic, snapshots: earlier } = await connect(services, chosen, options);
  const writer = await claimRepository(services, repository, earlier, force);

  const saved = await withCheckedCopy(services, { label: OFFSITE_LEASE, hasFiles: true }, (copy) =>
    saveCopy(services, { restic, earlier, writer, batchBytes, stop }, copy),
  );
  const { files, missing, addedBytes } = saved;
  if (missing.length > 0)
    throw new OffsiteError('files-missing', `${missing.length} missing. "wildheart doctor" lists them.`);
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  await noteInHistory(db, repository, { lastRun: { at: startedAt, files: files.length, bytes, addedBytes } });

  const { lastTrial, failure } = await readHistory(db, repository);
  const isTrialDue = !lastTrial || Math.abs(daysBetween(dayOf(lastTrial.at), dayOf(clock()))) >= TRIAL_EVERY_DAYS;
  if (options.trial || isTrialDue || failure?.step === 'trial') {
    options.onStep('trial');
    // Without the cache, as an empty machine would read it.
    const reader = openRestic(config, destination, { stop, onlyReads: true });
    const sampled = await tryRestore(services, reader, saved.id, files);
    await noteInHistory(db, repository, { lastTrial: { at: clock(), files: sampled } });
    options.onStep('run');
  }

  await options.lease.requireHeld();
  if (await isClockTrusted(services)) await rotate(restic, saved.snapshots, saved.run, clock());
}

/**
 * Uploads and checks a snapshot, tries a restore once a week, and only then rotates. A failure is noted and returned.
 * It throws only when it is stopped, or when nothing may be written.
 */
export async function backUpOffsite(
  services: Services,
  options: RunOptions = {},
): Promise<OffsiteFailure | 'done' | 'busy' | 'not-set-up'> {
  requireNoFault(services);
  const outcome = await withLease(services, OFFSITE_LEASE, async (lease) => {
    const destination = await readDestination(services);
    if (!destination) return 'not-set-up';
    let step: OffsiteFailure['step'] = 'run';
    const failure = await runSteps(services, destination, { ...options, lease, onStep: (next) => (step = next) }).then(
      () => null,
      (error: unknown): OffsiteFailure => {
        if (options.stop?.aborted) throw error;
        return { ...problemOf(error), step, at: services.clock() };
      },
    );
    if (failure) services.log.warn(`The off-site backup failed (${failure.cause}): ${failure.detail}`);
    requireNoFault(services);
    await noteInHistory(services.db, destination.repository, { failure });
    return failure ?? 'done';
  });
  return outcome ?? 'busy';
}

import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import { DAY, MINUTE, SECOND } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import { unwitnessed } from '../../../platform/db/witness';
import { inSubprocess } from '../../../platform/heavy/subprocess';
import { withLease } from '../../../platform/jobs/lease';
import { memoizePerObject } from '../../../platform/memoize';
import type { Services } from '../../../platform/services';
import { asStored } from './busy-times';
import type parseCalendar from './parse-calendar.subprocess';
import { cannotRead, problemIn } from './problem';

const READ_EVERY = 15 * MINUTE;
/** Further than anybody can book. */
const READ_AHEAD = 400 * DAY;
const DOWNLOAD_PATIENCE = 20 * SECOND;
/** How long somebody waits for her booking. The reading goes on without her. */
const BOOKING_PATIENCE = 10 * SECOND;

const parseInSubprocess = inSubprocess<typeof parseCalendar>({
  file: new URL('./parse-calendar.subprocess.ts', import.meta.url),
  megabytes: 176,
  seconds: 30,
  isNeverRefused: true,
  tooHeavy: () => cannotRead('calendar-too-large'),
});

/** The columns of a calendar that has just been read. Throws what `cannotRead` makes. */
export async function readCalendar({ config, clock }: Services, address: string, stop?: AbortSignal) {
  const now = clock();
  const { downloadCalendar } = await import('./download');
  const bytes = await downloadCalendar(address, config.allowsPrivateAddresses, DOWNLOAD_PATIENCE, stop);
  const period = { start: now - DAY, end: now + READ_AHEAD };
  const busy = asStored(await parseInSubprocess(bytes, period, new URL(config.baseUrl).hostname));
  return { busy, read_at: now, tried_at: now, problem: null };
}

type Known = Pick<Row<'own_calendars'>, 'id' | 'address'>;

async function reread(services: Services, { id, address }: Known, stop?: AbortSignal): Promise<void> {
  const { db, clock } = services;
  const began = clock();
  const columns = await readCalendar(services, address, stop).catch((error: unknown) => {
    const problem = problemIn(error);
    if (!problem) throw error;
    return { tried_at: began, problem };
  });
  if (stop?.aborted) return;
  await db
    .updateTable('own_calendars')
    .set(columns)
    .where('id', '=', id)
    // A reading that began later may have ended first, on any instance.
    .where((eb) => eb.or([eb('tried_at', '<=', began), eb('tried_at', '>', clock())]))
    .execute();
}

const known = (db: Db) => db.selectFrom('own_calendars').select(['id', 'address', 'tried_at', 'problem']).execute();

/** Reads those that are due, and at every call those that have failed. */
export async function rereadDueCalendars(services: Services, stop: AbortSignal): Promise<void> {
  const due = (await known(services.db)).filter(
    ({ tried_at, problem }) => problem ?? Math.abs(services.clock() - tried_at) >= READ_EVERY,
  );
  if (due.length === 0) return;
  await withLease(services, 'own-calendars', () => Promise.all(due.map((each) => reread(services, each, stop))));
}

const roundsOf = memoizePerObject<Db, { turn: Mutex; begun: number }>(() => ({ turn: new Mutex(), begun: 0 }));

/** Reads all of them, beginning no earlier than now. Those who ask during one round share the next. */
export async function rereadAllCalendars(services: Services): Promise<void> {
  const rounds = roundsOf(services.db);
  const begunBefore = rounds.begun;
  await rounds.turn.runExclusive(async () => {
    if (rounds.begun > begunBefore) return;
    rounds.begun += 1;
    const calendars = await known(services.db);
    await unwitnessed(() => Promise.all(calendars.map((each) => reread(services, each))));
  });
}

/**
 * Reads her calendars before a booking, outside any transaction. Where that fails or takes too long, the stored times
 * count until they are stale.
 */
export async function refreshBusyTimes(services: Services): Promise<void> {
  const done = new AbortController();
  await Promise.race([
    rereadAllCalendars(services).catch((error: unknown) => services.log.error(error, 'Reading a calendar failed')),
    sleep(BOOKING_PATIENCE, undefined, { signal: done.signal }).catch(() => undefined),
  ]);
  done.abort();
}

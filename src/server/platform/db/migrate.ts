import { Migrator, sql, type Kysely } from 'kysely';
import { errorText, OperatorError } from '../errors';
import { tableStarter, type Engine } from './ddl';
import { createTables } from './migrations/0001-tables';
import { createPackages } from './migrations/0002-packages';
import { createWatchingTables } from './migrations/0003-watching';
import { createCoachingTables } from './migrations/0004-coaching';
import { createPurchaseTables } from './migrations/0005-purchases';
import { createSecurityTables } from './migrations/0006-security';
import { createConnectionTables } from './migrations/0030-connections';
import type { Db } from './schema';
import { createProgrammes } from './migrations/0007-programmes';
import { addPaymentDetails } from './migrations/0008-payment-details';
import { createEnrolments } from './migrations/0009-enrolments';
import { createCallResults } from './migrations/0010-call-results';
import { createReached } from './migrations/0011-reached';
import { createKeptFiles } from './migrations/0012-kept-files';
import { addCallChanges } from './migrations/0013-call-changes';
import { queueMediaRechecks } from './migrations/0014-recheck-media';
import { cleanAddresses } from './migrations/0015-clean-addresses';
import { prepareCheckedCopies } from './migrations/0016-checked-copies';
import { createMailQueue } from './migrations/0018-mail-queue';
import { createSearchIndex } from './migrations/0019-search-index';
import { prepareForGrowth } from './migrations/0020-growth';
import { createRefusedWebhooks } from './migrations/0022-refused-webhooks';
import { prepareFewerReads } from './migrations/0023-fewer-reads';
import { addOffersAndGroups } from './migrations/0024-offers-and-groups';
import { allowSharedFiles } from './migrations/0025-shared-files';
import { addOpeningDay } from './migrations/0026-opened-modules';
import { createBonusModules } from './migrations/0027-bonus-modules';
import { keepProgrammesApart } from './migrations/0028-per-programme';
import { createCallSeries } from './migrations/0029-call-series';
import { allowUndatedCalls } from './migrations/0031-undated-calls';
import { createLessons } from './migrations/0032-lessons';
import { addIntroductionsAndPictures } from './migrations/0033-introductions-and-pictures';
import { addAudioAndCovers } from './migrations/0034-audio-and-covers';
import { createAnswers } from './migrations/0035-answers';
import { createThreads } from './migrations/0036-threads';
import { createJournal } from './migrations/0037-journal';
import { createEndings } from './migrations/0038-endings';
import { createNewsMarks } from './migrations/0039-news';
import { addSoundAndSmallVideo } from './migrations/0040-sound-and-small-video';
import { allowOffline } from './migrations/0041-offline';
import { addLoginLinks } from './migrations/0042-login-links';
import { addAssistants } from './migrations/0043-assistants';
import { addBooking } from './migrations/0044-booking';
import { createOwnCalendars } from './migrations/0045-own-calendars';
import { addCallNotes } from './migrations/0046-customer-page';
import { createSupportThreads } from './migrations/0047-support-threads';
import { createScheduledMailings } from './migrations/0048-scheduled-mailings';
import { prepareInsights } from './migrations/0049-insights';

type AnyDb = Kysely<unknown>;

/** In order. One that has been released is never edited. */
export const migrationsFor = (engine: Engine): Record<string, { up: (trx: AnyDb) => Promise<void> }> => ({
  '0001-tables': { up: (trx) => createTables(trx, engine) },
  '0002-packages': { up: createPackages },
  '0003-watching': { up: (trx) => createWatchingTables(trx, tableStarter(trx, engine)) },
  '0004-coaching': { up: (trx) => createCoachingTables(trx, tableStarter(trx, engine)) },
  '0005-purchases': { up: (trx) => createPurchaseTables(trx, tableStarter(trx, engine)) },
  '0006-security': { up: (trx) => createSecurityTables(trx, tableStarter(trx, engine)) },
  '0007-programmes': { up: (trx) => createProgrammes(trx, engine) },
  '0008-payment-details': { up: addPaymentDetails },
  '0009-enrolments': { up: (trx) => createEnrolments(trx, engine) },
  '0010-call-results': { up: createCallResults },
  '0011-reached': { up: (trx) => createReached(trx, engine) },
  '0012-kept-files': { up: (trx) => createKeptFiles(trx, engine) },
  '0013-call-changes': { up: addCallChanges },
  '0014-recheck-media': { up: queueMediaRechecks },
  '0015-clean-addresses': { up: cleanAddresses },
  '0016-checked-copies': { up: prepareCheckedCopies },
  '0018-mail-queue': { up: createMailQueue },
  '0019-search-index': { up: (trx) => createSearchIndex(trx, engine) },
  '0020-growth': { up: prepareForGrowth },
  '0022-refused-webhooks': { up: createRefusedWebhooks },
  '0023-fewer-reads': { up: (trx) => prepareFewerReads(trx, engine) },
  '0024-offers-and-groups': { up: (trx) => addOffersAndGroups(trx, tableStarter(trx, engine)) },
  '0025-shared-files': { up: (trx) => allowSharedFiles(trx, engine) },
  '0026-opened-modules': { up: addOpeningDay },
  '0027-bonus-modules': { up: createBonusModules },
  '0028-per-programme': { up: keepProgrammesApart },
  '0029-call-series': { up: (trx) => createCallSeries(trx, tableStarter(trx, engine)) },
  '0030-connections': { up: (trx) => createConnectionTables(trx, tableStarter(trx, engine)) },
  '0031-undated-calls': { up: allowUndatedCalls },
  '0032-lessons': { up: (trx) => createLessons(trx, tableStarter(trx, engine)) },
  '0033-introductions-and-pictures': { up: addIntroductionsAndPictures },
  '0034-audio-and-covers': { up: addAudioAndCovers },
  '0035-answers': { up: (trx) => createAnswers(trx, tableStarter(trx, engine)) },
  '0036-threads': { up: (trx) => createThreads(trx, tableStarter(trx, engine)) },
  '0037-journal': { up: (trx) => createJournal(tableStarter(trx, engine)) },
  '0038-endings': { up: createEndings },
  '0039-news': { up: createNewsMarks },
  '0040-sound-and-small-video': { up: addSoundAndSmallVideo },
  '0041-offline': { up: allowOffline },
  '0042-login-links': { up: addLoginLinks },
  '0043-assistants': { up: addAssistants },
  '0044-booking': { up: addBooking },
  '0045-own-calendars': { up: (trx) => createOwnCalendars(tableStarter(trx, engine)) },
  '0046-customer-page': { up: addCallNotes },
  '0047-support-threads': { up: (trx) => createSupportThreads(trx, tableStarter(trx, engine)) },
  '0048-scheduled-mailings': { up: (trx) => createScheduledMailings(trx, tableStarter(trx, engine)) },
  '0049-insights': { up: prepareInsights },
});

/** Tables that an earlier migration makes and a later one drops. */
export const RETIRED_TABLES = ['renewals'];

const KNOWN = Object.keys(migrationsFor('sqlite'));

/** The academy's tables, without those that Kysely and SQLite keep for themselves. */
export async function tableNames(db: Db, engine: Engine): Promise<string[]> {
  return (await allTableNames(db, engine)).filter((name) => !/^(kysely|sqlite)_/.test(name));
}

async function allTableNames(db: Db, engine: Engine): Promise<string[]> {
  const query =
    engine === 'sqlite'
      ? sql<{ name: string }>`select name from sqlite_master where type = 'table'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

export async function appliedMigrations(db: Db, engine: Engine): Promise<string[]> {
  if (!(await allTableNames(db, engine)).includes('kysely_migration')) return [];
  return (await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db)).rows.map(
    ({ name }) => name,
  );
}

export const isFromNewerRelease = (applied: string[]): boolean => applied.some((name) => !KNOWN.includes(name));

export const needsMigrating = (applied: string[]): boolean => applied.length < KNOWN.length;

/** Up to the latest, unless `last` names another. */
export async function migrate(db: Db, engine: Engine, last?: string): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrationsFor(engine)) } });
  const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error) throw new OperatorError(`The database cannot be brought up to date: ${errorText(error)}`);
}

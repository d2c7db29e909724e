import { addDays } from '../../../../common/days';
import { groupBy } from '../../../../common/group-by';
import { pathTo } from '../../../../common/paths';
import type { Db } from '../../../platform/db/schema';
import { pacedMap } from '../../../platform/pace';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { timeAt } from '../../../platform/wall-clock';
import { packageById, readCatalog, type Catalog, type CatalogModule } from '../../content/catalog/catalog';
import { readCourse, courseIn } from '../../learning/course/course';
import { playableIds } from '../../learning/progress/outline';
import { dayCountOf, dayOfRelease, mainOf } from '../../learning/release/count';
import { membersInPieces } from '../../membership/activity';
import { accessesOf } from '../../membership/audience';
import { memberIn, type Member } from '../../membership/members';
import { nameOfProgramme } from '../../membership/names';
import { mailWriter } from '../../messaging/compose';
import { queueInBatches } from '../../messaging/outbox';
import { isDaytime } from './daytime';

/** A module is announced on its day or, after an outage, on one of so many that follow. */
const LATE_DAYS = 2;

interface Arrival {
  module: CatalogModule;
  /** Its position in her package, counted from 1. */
  number: number;
  day: string;
}

const occasionOf = ({ module }: Arrival) => `module:${module.id}`;

/** The modules whose day has just come for her in one programme, the latest first. Of one day's, only the first. */
function arrivalsFor(catalog: Catalog, member: Member): Arrival[] {
  const { modules } = packageById(catalog, member.packageId);
  if (member.barrier || member.everythingOpen || member.status !== 'active') return [];
  if (!modules.some(({ release }) => release)) return [];
  const { grants, paused_days, resumed_on } = mainOf(member);
  const count = dayCountOf(member);
  const earliest = addDays(member.today, -LATE_DAYS);
  const arrivals: Arrival[] = [];
  for (const [index, module] of modules.entries()) {
    const day = dayOfRelease(module.release, count);
    if (!day || day < earliest || day > member.today || playableIds([module]).length === 0) continue;
    const wasOpenOnJoining = grants.every(({ granted_on }) => day <= granted_on);
    // A pause also moves the days that had passed before it, up to the day of her return.
    const wasOpenBeforePause =
      module.release && 'afterDays' in module.release && paused_days > 0 && day <= (resumed_on ?? '');
    if (!wasOpenOnJoining && !wasOpenBeforePause && !arrivals.some((other) => other.day === day))
      arrivals.push({ module, number: index + 1, day });
  }
  return arrivals.sort((a, b) => b.day.localeCompare(a.day));
}

/** Whoever finishes the module before it on a later day sees it open in front of her. */
async function cameLate(db: Db, userId: number, earlier: CatalogModule[], day: string): Promise<boolean> {
  const rows = await db
    .selectFrom('completions')
    .select('video_id')
    .where('user_id', '=', userId)
    .where('completed_at', '>=', timeAt({ date: addDays(day, 1), time: '00:00' }))
    .execute();
  const before = playableIds(earlier.filter((module) => playableIds([module]).length > 0).slice(-1));
  return rows.some(({ video_id }) => before.includes(video_id));
}

/** The one arrival that is news to her: the latest that the order has let her into, unless she had it already. */
async function newsAmong(db: Db, member: Member, arrivals: Arrival[]): Promise<Arrival | undefined> {
  const { catalog, progress, facts } = await readCourse(db, member);
  const latest = arrivals.find(({ module }) => progress.states[module.id]);
  if (!latest || progress.states[latest.module.id] === 'completed' || facts.lifted?.has(latest.module.id))
    return undefined;
  const { modules, order } = packageById(catalog, member.packageId);
  const isLate = order !== 'free' && (await cameLate(db, member.id, modules.slice(0, latest.number - 1), latest.day));
  return isLate ? undefined : latest;
}

async function readNews(db: Db, catalog: Catalog, members: Member[]) {
  const customers = members.filter((member) => !isAdministrator(member));
  const perProgramme = await pacedMap(customers, (customer) =>
    accessesOf(customer).map(({ programmeId }) => {
      const member = memberIn(customer, programmeId);
      return { member, arrivals: arrivalsFor(catalog, member) };
    }),
  );
  const due = perProgramme.flat().filter(({ arrivals }) => arrivals.length > 0);
  if (due.length === 0) return [];
  const sent = await db
    .selectFrom('mail_occasions')
    .select(['user_id', 'occasion'])
    .where('user_id', 'in', [...new Set(due.map(({ member }) => member.id))])
    .where('occasion', 'like', 'module:%')
    .execute();
  const sentTo = groupBy(sent, ({ user_id }) => user_id);

  const news = [];
  for (const { member, arrivals } of due) {
    const wasSent = (arrival: Arrival) =>
      sentTo.get(member.id)?.some(({ occasion }) => occasion === occasionOf(arrival));
    // A mail about a later module stands for the earlier ones too.
    const unsent = arrivals.filter((_, index) => !arrivals.slice(0, index + 1).some(wasSent));
    const arrival = unsent.length > 0 && (await newsAmong(db, member, unsent));
    if (arrival) news.push({ member, ...arrival });
  }
  return news;
}

/** An unnamed module goes by its number, which for somebody with several programmes does not say which. */
function nameFor({ elsewhere }: Member, catalog: Catalog, { module, number }: Arrival): string {
  if (module.name) return `Modul ${number} „${module.name}“`;
  return elsewhere.length > 0 ? `Modul ${number} (${nameOfProgramme(catalog, module.programmeId)})` : `Modul ${number}`;
}

/**
 * Queues one mail for each customer and programme in which a module has opened. Any instance may run this at any time,
 * because the outbox takes only one mail per customer and occasion.
 */
export async function queueModuleMails(services: Services): Promise<void> {
  const { db, clock, config } = services;
  const now = clock();
  const catalog = await readCatalog(db);
  if (!isDaytime(now) || !catalog.modules.some(({ release }) => release)) return;

  for await (const members of membersInPieces(db, now)) {
    const news = await readNews(db, catalog, members);
    if (news.length === 0) continue;
    const writer = await mailWriter(db);
    const mails = await pacedMap(news, ({ member, ...arrival }) => {
      const { module, day } = arrival;
      const mail = writer.toCustomer(member, 'moduleOpened', {
        values: { modul: nameFor(member, catalog, arrival) },
        button: { label: 'Zum Modul', url: config.baseUrl + pathTo.moduleVideos(module.id) },
        claim: { kind: 'module-opened', moduleId: module.id, programmeId: module.programmeId, day },
      });
      return { ...mail, occasion: occasionOf(arrival), bulk: 'reminder' as const };
    });
    await queueInBatches(services, mails);
  }
}

export interface ModuleOpened {
  moduleId: number;
  programmeId: number;
  day: string;
}

/** A mail that the mail server has held up for long is dropped, or several weeks' would arrive at once. */
export async function isModuleStillNews(db: Db, member: Member, { moduleId, programmeId, day }: ModuleOpened) {
  const { progress, user } = courseIn(await readCourse(db, member), programmeId);
  return !user.barrier && progress.states[moduleId] === 'unlocked' && member.today <= addDays(day, LATE_DAYS + 1);
}

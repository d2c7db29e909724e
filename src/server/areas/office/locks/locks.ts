import { counted } from '../../../../common/amounts';
import { formatDay } from '../../../../common/german';
import { nameOfPackage } from '../../../../common/package-name';
import { describeRelease } from '../../../../common/release';
import type { PackageDetails } from '../../../../contracts/content/content';
import type { Barrier } from '../../../../contracts/membership/term';
import type { Lock } from '../../../../contracts/office/locks';
import { isPlayable, packageById, packagesIn, type CatalogModule } from '../../content/catalog/catalog';
import { hasBonus } from '../../learning/bonus/access';
import type { Course } from '../../learning/course/course';
import { playableIds } from '../../learning/progress/outline';
import { hasIncluded } from '../../membership/audience';

type Cause = Pick<Lock, 'kind' | 'reason'>;

const KIND_OF_BARRIER: Record<Barrier, Lock['kind']> = {
  paused: 'pause',
  'not-started': 'day',
  'term-ended': 'end',
  completed: 'end',
  'payment-missed': 'payment',
  refunded: 'payment',
};

const INCLUSIONS = { calls: 'Wöchentlicher Gruppencall', workbook: 'Workbook zum Herunterladen' } as const;

const listed = (names: string[]) => new Intl.ListFormat('de').format(names);
const modulesOf = ({ catalog, user }: Course) => packageById(catalog, user.packageId).modules;
const numbersOf = (first: number, last: number) => (last > first ? `Modul ${first} bis ${last}` : `Modul ${first}`);

/** The lesson with which she must go on to come to this one. What she has skipped further back does not hold it. */
function missingBefore(course: Course, videoId: number): string | undefined {
  const { done } = course.facts;
  const lessons = modulesOf(course).flatMap((module, index) => {
    const isModuleDone = playableIds([module]).every((id) => done.has(id));
    return module.videos.filter(isPlayable).map(({ id, name }) => ({
      id,
      title: `„${name}“ in Modul ${index + 1}`,
      leadsOn: course.gates.order === 'modules' ? isModuleDone : done.has(id),
    }));
  });
  const before = lessons.slice(
    0,
    lessons.findIndex(({ id }) => id === videoId),
  );
  return before.slice(before.findLastIndex(({ leadsOn }) => leadsOn) + 1).find(({ id }) => !done.has(id))?.title;
}

function causeIn(course: Course, module: CatalogModule): Cause | undefined {
  const { gates, progress, user } = course;
  const lessonIds = playableIds([module]);
  const locked = lessonIds.find((id) => !progress.watchable.has(id));
  const missing = locked && gates.order !== 'free' && missingBefore(course, locked);
  const day = gates.waiting?.[module.id];
  if (day) {
    const rule = module.release && 'afterDays' in module.release ? ` (${describeRelease(module.release)})` : '';
    const order = missing ? ` Außerdem fehlt davor noch ${missing}.` : '';
    return { kind: 'day', reason: `Das Modul öffnet sich erst am ${formatDay(day)}${rule}.${order}` };
  }
  if (lessonIds.length === 0) return { kind: 'unfinished', reason: 'Hier hast du noch keine Lektion veröffentlicht.' };
  if (!missing) return undefined;
  const steps = gates.order === 'modules' ? 'Module' : 'Lektionen';
  const name = user.firstname || user.username;
  return { kind: 'order', reason: `Die ${steps} öffnen sich der Reihe nach. ${name} fehlt davor noch ${missing}.` };
}

/** Neighbours that are shut for the same reason make one lock. */
function locksInPackage(course: Course): Lock[] {
  const runs: (Cause & { first: number; last: number; moduleIds: number[]; isBegun: boolean })[] = [];
  for (const [index, module] of modulesOf(course).entries()) {
    const cause = causeIn(course, module);
    if (!cause) continue;
    const run = runs.at(-1);
    if (run?.reason === cause.reason && run.last === index) {
      run.last += 1;
      run.moduleIds.push(module.id);
    } else {
      const isBegun = playableIds([module]).some((id) => course.progress.watchable.has(id));
      runs.push({ ...cause, first: index + 1, last: index + 1, moduleIds: [module.id], isBegun });
    }
  }
  return runs.map(({ first, last, isBegun, ...lock }) => {
    const parts = isBegun
      ? [`Der Rest von Modul ${first}`, ...(last > first ? [numbersOf(first + 1, last)] : [])]
      : [numbersOf(first, last)];
    return { ...lock, subject: listed(parts) };
  });
}

/** What other packages of the programme have and hers lacks. A held package is hers again once it is paid. */
function locksBeyondPackage({ catalog, user }: Course): Lock[] {
  const own = packageById(catalog, user.packageId);
  const packages = packagesIn(catalog, user.programmeId).filter(
    ({ details }) => !details.archived || details.id === user.heldPackageId,
  );
  function causeOf(having: PackageDetails[]): Cause {
    const held = having.find(({ id }) => id === user.heldPackageId);
    if (held)
      return {
        kind: 'payment',
        reason: `Das gehört zu ${nameOfPackage(held)} und ruht, bis die offene Rate bezahlt ist.`,
      };
    const others = listed(having.map(nameOfPackage));
    return { kind: 'package', reason: `Das gehört nicht zu ${nameOfPackage(own.details)}, sondern zu ${others}.` };
  }
  const where = (has: (each: (typeof packages)[number]) => boolean) =>
    packages.filter(has).map(({ details }) => details);

  const byReason = new Map<string, Lock>();
  for (const module of catalog.modules.filter((each) => !own.modules.includes(each))) {
    const having = where(({ modules }) => modules.includes(module));
    if (having.length === 0) continue;
    const cause = causeOf(having);
    const moduleIds = [...(byReason.get(cause.reason)?.moduleIds ?? []), module.id];
    const subject = counted(moduleIds.length, 'weiteres Modul', 'weitere Module');
    byReason.set(cause.reason, { ...cause, subject, moduleIds });
  }
  const inclusions = (['calls', 'workbook'] as const).flatMap((what) => {
    const having = where(({ details }) => details.includes[what]);
    const isLacking = having.length > 0 && !hasIncluded(catalog, user, what);
    return isLacking ? [{ ...causeOf(having), subject: INCLUSIONS[what], moduleIds: [] }] : [];
  });
  return [...byReason.values(), ...inclusions];
}

const lockedBonuses = ({ catalog, user }: Course): Lock[] =>
  catalog.bonusModules
    .filter((module) => module.programmeId === user.programmeId && !hasBonus(user, module))
    .map(({ id, name }) => ({
      kind: 'audience',
      subject: name ? `Bonusmodul „${name}“` : 'Ein Bonusmodul',
      reason: `Du hast es ${user.firstname || user.username} nicht gegeben, weder persönlich noch über Programm, Paket oder Gruppe.`,
      moduleIds: [id],
    }));

/** All that is shut for her in one programme. Without access that is everything, for the one reason. */
export function locksOf(course: Course, accessReason: string): Lock[] {
  const { barrier } = course.user;
  if (!barrier) return [...locksInPackage(course), ...locksBeyondPackage(course), ...lockedBonuses(course)];
  const moduleIds = modulesOf(course).map(({ id }) => id);
  return [{ kind: KIND_OF_BARRIER[barrier], subject: 'Alle Module und Calls', reason: accessReason, moduleIds }];
}

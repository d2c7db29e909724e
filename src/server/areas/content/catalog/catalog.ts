import { groupBy } from '../../../../common/group-by';
import { limits } from '../../../../common/limits';
import { isEndless, type PackageDetails, type Release } from '../../../../contracts/content/content';
import type { Programme } from '../../../../contracts/content/programmes';
import type { Question } from '../../../../contracts/content/questions';
import type { PackageLabel } from '../../../../contracts/fields';
import { cachedByRevision } from '../../../platform/db/revisions';
import type { Db, Row } from '../../../platform/db/schema';
import { found, invalid } from '../../../platform/errors';
import { coverOf } from '../covers/names';
import { hasContents, loadLessons, type CatalogVideo } from '../lessons/lessons';
import { loadWelcome, type Welcome } from '../welcome/welcome';
import { isBonus, loadBonuses, type Bonus } from './bonus';

export type { CatalogVideo };

export interface CatalogModule {
  id: number;
  programmeId: number;
  name: string;
  /** Markdown. */
  introduction: string;
  /** Smallest package first. */
  packageIds: number[];
  cover?: string;
  release?: Release;
  bonus?: Bonus;
  /** Its programme lets customers keep it on their devices. */
  offline?: boolean;
  /** Without the drafts, so that nothing which serves customers has to know of them. */
  videos: CatalogVideo[];
  videosWithDrafts: CatalogVideo[];
}

export interface CatalogPackage {
  details: PackageDetails;
  modules: CatalogModule[];
  /** That of its programme. */
  order?: Programme['order'];
}

export interface CatalogGroup {
  id: number;
  programmeId: number;
  name: string;
  startsOn?: string;
  communityUrl: string;
}

/** All content, in order. It is shared between requests, so nobody may change it. */
export interface Catalog {
  /** In the order in which they are shown, on which nothing else may depend. */
  programmes: Omit<Programme, 'packages'>[];
  groups: CatalogGroup[];
  /** By programme, and within each the smallest first. */
  packages: CatalogPackage[];
  /** Without the bonus modules, which no package holds either. */
  modules: CatalogModule[];
  bonusModules: (CatalogModule & { bonus: Bonus })[];
  allModules: CatalogModule[];
  /** Both include the drafts. */
  videos: Map<number, CatalogVideo>;
  questions: Map<number, Question & { videoId: number }>;
  /** The copies of a video share its file. */
  videosByMedia: Map<number, CatalogVideo[]>;
  welcome?: Welcome;
}

const mediaIdOf = ({ source }: CatalogVideo) => (source?.kind === 'upload' ? source.media.id : 0);

const DAYS_PER_MONTH = 30;

function monthsOf({ length_unit, length_count }: Row<'packages'>): number {
  if (isEndless(length_unit)) return limits.termMonths;
  return length_unit === 'months'
    ? length_count
    : Math.min(limits.termMonths, Math.ceil(length_count / DAYS_PER_MONTH));
}

async function loadProgrammes(db: Db): Promise<Catalog['programmes']> {
  const rows = await db.selectFrom('programmes').selectAll().orderBy('position').orderBy('id').execute();
  return rows.map(({ id, name, archived, allows_sharing, allows_offline, order_mode, cover_name }) => ({
    id,
    name,
    archived: archived === 1,
    sharing: allows_sharing === 1,
    offline: allows_offline === 1 || undefined,
    order: order_mode,
    cover: coverOf({ cover_name }),
  }));
}

async function loadGroups(db: Db): Promise<CatalogGroup[]> {
  const rows = await db.selectFrom('groups').selectAll().orderBy('id').execute();
  return rows.map(({ id, programme_id, name, starts_on, community_url }) => ({
    id,
    programmeId: programme_id,
    name,
    startsOn: starts_on ?? undefined,
    communityUrl: community_url,
  }));
}

function releaseOf({ release_after_days, release_on }: Row<'modules'>): Release | undefined {
  if (release_on !== null) return { on: release_on };
  return release_after_days === null ? undefined : { afterDays: release_after_days };
}

async function loadCatalog(db: Db): Promise<Catalog> {
  const programmes = await loadProgrammes(db);
  const byRank = await db.selectFrom('packages').selectAll().orderBy('rank').execute();
  const packageRows = programmes.flatMap(({ id }) => byRank.filter((row) => row.programme_id === id));
  const moduleRows = await db.selectFrom('modules').selectAll().orderBy('position').orderBy('id').execute();
  const memberships = await db.selectFrom('package_modules').selectAll().execute();
  const videos = await loadLessons(db);
  const byModule = groupBy(videos, ({ moduleId }) => moduleId);

  const contained = new Set(memberships.map((row) => `${row.package_id}/${row.module_id}`));
  const bonusOf = await loadBonuses(db);
  const allModules = moduleRows.map((module) => ({
    id: module.id,
    programmeId: module.programme_id,
    name: module.name,
    introduction: module.introduction,
    packageIds: packageRows.filter((row) => contained.has(`${row.id}/${module.id}`)).map((row) => row.id),
    cover: coverOf(module),
    release: releaseOf(module),
    bonus: bonusOf(module),
    offline: programmes.find(({ id }) => id === module.programme_id)?.offline,
    videos: byModule.get(module.id)?.filter(({ draft }) => !draft) ?? [],
    videosWithDrafts: byModule.get(module.id) ?? [],
  }));
  const modules = allModules.filter(({ bonus }) => !bonus);
  const packages = packageRows.map((row) => {
    const own = modules.filter((module) => module.packageIds.includes(row.id));
    const oneToOnePlan = JSON.parse(row.one_to_one_plan) as PackageDetails['oneToOnePlan'];
    const archived = row.archived === 1 || programmes.some(({ id, archived }) => archived && id === row.programme_id);
    const details = {
      id: row.id,
      programmeId: row.programme_id,
      label: row.label,
      name: row.name,
      rank: row.rank,
      active: row.active === 1 && !archived,
      length: { unit: row.length_unit, count: row.length_count },
      months: monthsOf(row),
      moduleCount: own.length,
      oneToOneCount: oneToOnePlan.length,
      oneToOnePlan,
      includesMobileNumber: row.includes_mobile_number === 1,
      includes: {
        calls: row.includes_calls === 1,
        community: row.includes_community === 1,
        workbook: row.includes_workbook === 1,
        welcomePackage: row.includes_welcome_package === 1,
      },
      archived,
      accessEndsWithTerm: row.access_ends_with_term === null ? undefined : row.access_ends_with_term === 1,
      priceText: row.price_text,
      checkoutUrl: row.checkout_url,
      cover: programmes.find(({ id }) => id === row.programme_id)?.cover,
    };
    return { details, modules: own, order: programmes.find(({ id }) => id === row.programme_id)?.order };
  });
  return {
    programmes,
    groups: await loadGroups(db),
    packages,
    modules,
    bonusModules: allModules.filter(isBonus),
    allModules,
    videos: new Map(videos.map((video) => [video.id, video])),
    questions: new Map(
      videos.flatMap(({ id, questions }) => questions.map((each) => [each.id, { ...each, videoId: id }])),
    ),
    videosByMedia: groupBy(videos.filter(mediaIdOf), mediaIdOf),
    welcome: await loadWelcome(db),
  };
}

export const readCatalog = cachedByRevision('catalog', loadCatalog);

export const packageById = (catalog: Pick<Catalog, 'packages'>, id: number | undefined): CatalogPackage =>
  found(catalog.packages.find(({ details }) => details.id === id));

export const moduleById = (catalog: Catalog, id: number): CatalogModule =>
  found(catalog.allModules.find((module) => module.id === id));

export const programmeById = ({ programmes }: Pick<Catalog, 'programmes'>, id: number) =>
  found(programmes.find((each) => each.id === id));

/** Smallest first. */
export const packagesIn = ({ packages }: Pick<Catalog, 'packages'>, programmeId: number): CatalogPackage[] =>
  packages.filter(({ details }) => details.programmeId === programmeId);

/** For a call or a file that names no package: the oldest on offer, so that adding or ordering others does not change it. */
export const defaultPackage = ({ packages }: Catalog): PackageDetails | undefined =>
  packages
    .map(({ details }) => details)
    .filter(({ active }) => active)
    .sort((a, b) => a.id - b.id)[0];

export const isPlayable = (video: CatalogVideo): boolean => !video.draft && hasContents(video);

/**
 * Whether somebody may save the module, as far as its programme and the order decide. From an open first lesson she can
 * get to every other one, while a done lesson that the coach has moved into a later module does not give that away.
 */
export function isSavable({ offline, videos }: CatalogModule, isOpen: (video: CatalogVideo) => boolean): boolean {
  const first = videos.find(isPlayable);
  return offline === true && first !== undefined && isOpen(first);
}

/** Refuses an unknown label, as a fault of the input's `field`. */
export function packageLabelled({ packages }: Catalog, label: PackageLabel, field = 'package'): PackageDetails {
  const labelled = packages.find(({ details }) => details.label === label);
  if (!labelled) throw invalid({ [field]: 'invalid' });
  return labelled.details;
}

import { groupBy } from '../../../../common/group-by';
import { limits } from '../../../../common/limits';
import { isEndless, type PackageDetails, type Release } from '../../../../contracts/content/content';
import type { Programme } from '../../../../contracts/content/programmes';
import type { PackageLabel } from '../../../../contracts/fields';
import { cachedByRevision } from '../../../platform/db/revisions';
import type { Db, Row } from '../../../platform/db/schema';
import { found, invalid } from '../../../platform/errors';
import type { Media } from '../media/media';
import { isBonus, loadBonuses, type Bonus } from './bonus';
import { parseVideoLink, type VideoLink } from './video-link';

export type VideoSource = { kind: 'upload'; fileKey: string; media: Media } | (VideoLink & { pasted: string });

export interface CatalogVideo {
  id: number;
  moduleId: number;
  name: string;
  description: string;
  fileName?: string;
  source?: VideoSource;
}

export interface CatalogModule {
  id: number;
  programmeId: number;
  name: string;
  /** Smallest package first. */
  packageIds: number[];
  release?: Release;
  bonus?: Bonus;
  videos: CatalogVideo[];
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
  videos: Map<number, CatalogVideo>;
  /** The copies of a video share its file. */
  videosByMedia: Map<number, CatalogVideo[]>;
}

async function loadVideos(db: Db): Promise<CatalogVideo[]> {
  const rows = await db.selectFrom('videos').selectAll().orderBy('position').orderBy('id').execute();
  const allMedia = new Map((await db.selectFrom('media').selectAll().execute()).map((media) => [media.id, media]));
  return rows.map(({ id, module_id, name, description, link, media_id, file_name }) => {
    const video = { id, moduleId: module_id, name, description, fileName: file_name ?? undefined };
    const media = allMedia.get(media_id ?? 0);
    if (media?.file_key) return { ...video, source: { kind: 'upload', fileKey: media.file_key, media } };
    const parsed = link && parseVideoLink(link);
    return parsed ? { ...video, source: { ...parsed, pasted: link } } : video;
  });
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
  return rows.map(({ id, name, archived, order_mode }) => ({ id, name, archived: archived === 1, order: order_mode }));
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
  const videos = await loadVideos(db);

  const contained = new Set(memberships.map((row) => `${row.package_id}/${row.module_id}`));
  const bonusOf = await loadBonuses(db);
  const allModules = moduleRows.map((module) => ({
    id: module.id,
    programmeId: module.programme_id,
    name: module.name,
    packageIds: packageRows.filter((row) => contained.has(`${row.id}/${module.id}`)).map((row) => row.id),
    release: releaseOf(module),
    bonus: bonusOf(module),
    videos: videos.filter((video) => video.moduleId === module.id),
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
    videosByMedia: groupBy(videos.filter(mediaIdOf), mediaIdOf),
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

export const isPlayable = (video: CatalogVideo): boolean => video.source !== undefined;

/** Refuses an unknown label, as a fault of the input's `field`. */
export function packageLabelled({ packages }: Catalog, label: PackageLabel, field = 'package'): PackageDetails {
  const labelled = packages.find(({ details }) => details.label === label);
  if (!labelled) throw invalid({ [field]: 'invalid' });
  return labelled.details;
}

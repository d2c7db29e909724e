import { videoFile } from '../../../../contracts/content/catalog';
import type { Module, Pack, Video } from '../../../../contracts/content/content';
import { urlOf } from '../../../../contracts/contract';
import { pathTo } from '../../../../common/paths';
import { memoize, memoizePerObject } from '../../../platform/memoize';
import { hasContents, isWritten } from '../lessons/lessons';
import { extrasOf } from '../media/media';
import {
  isSavable,
  packageById,
  type Catalog,
  type CatalogModule,
  type CatalogPackage,
  type CatalogVideo,
} from './catalog';

function addressesOf(video: CatalogVideo): Pick<Video, 'url' | 'hls' | 'sound' | 'embed' | 'poster'> {
  const { id, moduleId, source } = video;
  switch (source?.kind) {
    case 'upload':
      return { url: urlOf(videoFile, { id }), ...extrasOf(source.media) };
    case 'embed':
      return { url: source.url, embed: source.embed };
    case 'file':
      return { url: source.url };
    case 'hls':
      // Not every browser plays a bare playlist, so a new tab gets our player.
      return { url: pathTo.player(moduleId, id), hls: source.url };
    case undefined:
      return { url: isWritten(video) ? pathTo.player(moduleId, id) : '' };
  }
}

const WORDS_PER_MINUTE = 180;

const kindAndLengthOf = memoizePerObject(({ kind, text, questions }: CatalogVideo): Partial<Video> => {
  if (kind === 'text') return { kind, readingMinutes: Math.ceil(text.split(/\s+/).length / WORDS_PER_MINUTE) };
  if (kind === 'exercise') return { kind, questionCount: questions.length };
  return kind === 'video' ? {} : { kind };
});

export function presentVideo(video: CatalogVideo, mayWatch: boolean): Video {
  const { id, name, source } = video;
  const duration = source?.kind === 'upload' ? (source.media.duration_seconds ?? undefined) : undefined;
  return {
    id,
    name,
    playable: hasContents(video),
    duration,
    ...kindAndLengthOf(video),
    ...(mayWatch ? addressesOf(video) : { url: '' }),
    ...(mayWatch && video.poster && { poster: video.poster }),
  };
}

export function videoForAdministrator(video: CatalogVideo): Video {
  return {
    ...presentVideo(video, true),
    draft: video.draft || undefined,
    hasOwnPoster: video.poster ? true : undefined,
    fileName: video.fileName,
    link: video.source?.kind === 'upload' ? undefined : video.source?.pasted,
  };
}

export function moduleForAdministrator(catalog: Catalog, module: CatalogModule, among = catalog.modules): Module {
  return {
    id: module.id,
    name: module.name,
    number: among.filter(({ programmeId }) => programmeId === module.programmeId).indexOf(module) + 1,
    package: packageById(catalog, module.packageIds[0]).details.label,
    packages: module.packageIds,
    cover: module.cover,
    release: module.release,
    bonus: module.bonus && true,
    hasIntroduction: module.introduction !== '' || undefined,
    videos: module.videosWithDrafts.map(videoForAdministrator),
  };
}

export function packageForAdministrator(catalog: Catalog, { details, modules }: CatalogPackage): Pack {
  const present = (module: CatalogModule) => moduleForAdministrator(catalog, module, modules);
  const bonuses = catalog.bonusModules.filter(({ programmeId }) => programmeId === details.programmeId);
  return {
    ...details,
    modules: modules.map(present),
    bonusModules: bonuses.length > 0 ? bonuses.map(present) : undefined,
  };
}

/** For each module of a package, the ways in which it has been shown, by which of its videos were open. */
const shownModules = memoizePerObject(({ details, modules }: CatalogPackage) =>
  modules.map((module, index) => {
    const { id, name, introduction, cover, videos } = module;
    const withOpen = memoize((open: string): Module =>
      Object.freeze({
        id,
        name,
        number: index + 1,
        package: details.label,
        hasIntroduction: introduction !== '' || undefined,
        savable: isSavable(module, (first) => open[videos.indexOf(first)] === '1') || undefined,
        cover,
        videos: videos.map((video, at) => presentVideo(video, open[at] === '1')),
      }),
    );
    return { videos, withOpen };
  }),
);

/** Customers who are equally far share one set of watchable videos, and so one list of modules. */
const shownLists = memoizePerObject((pack: CatalogPackage) =>
  memoizePerObject((watchable: ReadonlySet<number>) =>
    shownModules(pack).map(({ videos, withOpen }) =>
      withOpen(videos.reduce((open, { id }) => open + (watchable.has(id) ? '1' : '0'), '')),
    ),
  ),
);

/** The one place where a customer gets to see addresses: a locked video has none. */
export const modulesForCustomer = (pack: CatalogPackage, watchable: ReadonlySet<number>): Module[] =>
  shownLists(pack)(watchable);

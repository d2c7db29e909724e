import { stemOf } from '../file-sets';
import { planCompanions } from './companions';
import { directoryOf, isAudioFile, leftOut } from './entries';
import { assignFolders } from './folders';
import { isSystemFile, locate, numberOf } from './layout';
import { lineUpModules } from './order';
import { droppedCandidate, knownCandidate } from './pairing';
import type { DroppedFile, Entry, KnownVideo, Located, Plan, Reason, Situation, Target, VideoRef } from './types';
import { planVideos } from './videos';

const SET_ASIDE = /^(alt|old|archive?|backups?|entw(u|ü|ue)rfe?|drafts?|roh(material|fassung)?|raw)\b/i;
const WORKBOOK = /work ?book|arbeitsbuch/;

export const systemEntries = <F extends DroppedFile>(files: F[]): Entry<F>[] =>
  files.filter(isSystemFile).map((file) => {
    const fileName = file.path.split('/').pop() ?? '';
    return { file, fileName, name: fileName, folder: '', below: [], isSortedByType: false, ...leftOut('system-file') };
  });

/** Finds the files in subfolders that are likely not meant for customers: old versions, and videos beside the lessons. */
function setAsideIn(located: Located[]): (file: Located) => boolean {
  const videos = located.filter(({ role }) => role === 'video');
  const directories = new Set(videos.filter((video) => !isAudioFile(video)).map(directoryOf));
  const subfolders = new Set(videos.map(({ folder, below }) => `${folder}/${below[0]}`));
  return ({ folder, below }) => {
    const [first] = below;
    if (first === undefined) return false;
    const holdsExtraVideos = directories.has(folder) && subfolders.has(`${folder}/${first}`);
    return below.some((name) => SET_ASIDE.test(name)) || (holdsExtraVideos && numberOf(first) === undefined);
  };
}

function inChosenRole<F extends DroppedFile>(file: Located<F>, { choices }: Situation): Located<F> {
  const choice = choices?.files?.get(file.file);
  return choice && choice.kind !== 'out' && choice.as ? { ...file, role: choice.as } : file;
}

/**
 * Says for every file where it goes, or why it is left out. It reads and changes nothing, so the browser shows its
 * result before anything is sent, and runs it again after each correction. `content import` carries out the same plan.
 */
export function planFolder<F extends DroppedFile>(files: F[], situation: Situation): Plan<F> {
  const { modules, workbook, openModule } = situation;
  const { located, isWrapped } = locate(
    files.filter((file) => !isSystemFile(file)),
    situation,
  );
  const { folders, looseHome } = assignFolders(located, situation);
  const byName = new Map(folders.map((folder) => [folder.name, folder]));
  const isSetAside = setAsideIn(located);
  const known = new Map<VideoRef, KnownVideo & { module: number }>(
    modules.flatMap(({ videos }, index) => videos.map((video) => [video.id, { ...video, module: index + 1 }])),
  );

  function homeOf({ folder, isSortedByType }: Located): number | undefined {
    if (folder) return byName.get(folder)?.module;
    return openModule || isSortedByType ? looseHome : undefined;
  }

  function obstacleOf(file: Located): Reason | undefined {
    const problem = byName.get(file.folder)?.problem;
    if (problem) return problem;
    if (isSetAside(file)) return 'subfolder';
    return isAudioFile(file) && !file.role ? 'sound-of-video' : undefined;
  }

  function moduleOf(entry: Entry): number | undefined {
    if (entry.outcome === 'left-out') return undefined;
    const { target } = entry;
    if (target.kind === 'video') return known.get(target.video)?.module;
    return target.kind === 'module' ? target.number : undefined;
  }

  function fallbackOf(file: Located): Target | Reason {
    const isOfWholeCourse = file.folder === '' && (isWrapped || !openModule || !looseHome);
    const stem = isOfWholeCourse ? stemOf(file.fileName) : '';
    const named = Number(/\bmodule? ?(\d+)/.exec(stem)?.[1]);
    if (modules[named - 1]) return { kind: 'module', number: named };
    if (WORKBOOK.test(stem)) return { kind: 'workbook' };
    const number = homeOf(file);
    return number ? { kind: 'module', number } : 'no-module';
  }

  const cast = located.map((file) => inChosenRole(file, situation));
  const videos = planVideos(
    cast.filter(({ role }) => role === 'video'),
    (file) => obstacleOf(file) ?? homeOf(file) ?? 'no-module',
    situation,
  );
  const dropped = videos.map((entry) => droppedCandidate(entry, homeOf(entry)));
  const droppedRefs = new Set(dropped.map(({ video }) => video));
  const others = [...known.values()].filter(({ id }) => !droppedRefs.has(id));

  const companions = planCompanions(
    cast.filter(({ role }) => role !== 'video'),
    {
      ...situation,
      candidates: [...dropped, ...others.map((video) => knownCandidate(video, video.module))],
      homeOf,
      obstacleOf,
      fallbackOf,
      hasCaptions: (video) => known.get(video)?.hasCaptions ?? false,
      materialAt(target) {
        if (target.kind === 'video') return known.get(target.video)?.material ?? [];
        if (target.kind === 'module') return modules[target.number - 1]?.material ?? [];
        return workbook ? [workbook] : [];
      },
      replacesChanged: openModule !== undefined,
    },
  );
  // The coach may have given a file to a video that she left out afterwards.
  const settled = companions.map((entry): Entry<F> => {
    const video = entry.outcome !== 'left-out' && entry.target.kind === 'video' ? entry.target.video : undefined;
    return typeof video === 'object' && !droppedRefs.has(video) ? { ...entry, ...leftOut('video-left-out') } : entry;
  });
  return {
    folders,
    entries: [...videos, ...settled, ...systemEntries(files)],
    lineUps: lineUpModules(videos, modules, moduleOf),
  };
}

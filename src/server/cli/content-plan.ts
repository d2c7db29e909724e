import { isAudioFile } from '../../common/folder-plan/entries';
import { planFolder } from '../../common/folder-plan/plan';
import type {
  Entry,
  FolderProblem,
  Plan,
  PlannedFolder,
  Reason,
  Situation,
  Target,
} from '../../common/folder-plan/types';
import type { Scan, ScannedFile } from '../areas/content/import/scan';
import { OperatorError } from '../platform/errors';

const reasons: Partial<Record<Reason, string>> = {
  'no-module': 'not inside a module folder; one with no videos needs the number or the name of its module',
  'unknown-type': 'neither a video, audio, a PDF nor captions; in a folder "Material" it would be taken',
  subfolder: 'in a subfolder of old versions, or in one with no number beside the lessons',
  changed: 'another file of this name was added before; replace it in the browser, or rename this one',
  'maybe-known': 'a video of this name is there, and is too old to be compared; rename this one if it is another',
  duplicate: 'another file already takes its place',
  'is-material': 'its module already has it as material; delete that to get it as a lesson',
  'sound-of-video': 'it seems to be the sound of the video beside it; rename it to get it as a lesson',
  'no-video': 'no video has its name or number',
  'several-videos': 'it fits several videos; give it the name of one',
  'video-left-out': 'its video is skipped',
};

const refusals: Partial<Record<FolderProblem, (folder: PlannedFolder) => string>> = {
  'number-zero': ({ name }) => `The folder "${name}" has the number 0, but modules count from 1. Rename it.`,
  'same-number': ({ name, rival = '' }) => `The folders "${rival}" and "${name}" have the same number. Rename one.`,
  taken: ({ name, rival = '' }) =>
    `The folder "${name}" would fill the module that holds "${rival}". Give it the number of a free module.`,
  'holds-modules': ({ name }) =>
    `The folder "${name}" holds only folders. If those are the modules, import that folder; if it is one module, put its number in front.`,
};

/** The command has nobody to ask, so it refuses a plan in which a whole folder has no sure place. */
export function planImport({ root, files, folderNames }: Scan, inventory: Situation): Plan<ScannedFile> {
  const plan = planFolder(files, { ...inventory, folderNames });
  for (const folder of plan.folders) {
    const refusal = folder.problem && refusals[folder.problem];
    if (refusal) throw new OperatorError(refusal(folder));
  }
  if (
    plan.entries.every((entry) => entry.outcome === 'left-out' && ['no-module', 'unknown-type'].includes(entry.reason))
  ) {
    throw new OperatorError(
      `${root} has no module folders with videos. Expected, for example: "01 Ankommen/01 Willkommen.mp4".`,
    );
  }
  return plan;
}

function placeOf(target: Target, { modules }: Situation): string {
  if (target.kind === 'module') return `module ${target.number}`;
  if (target.kind !== 'video') return 'the workbook';
  if (typeof target.video === 'object') return target.video.path;
  return `the video "${modules.flatMap(({ videos }) => videos).find(({ id }) => id === target.video)?.name ?? ''}"`;
}

export function describeEntry(entry: Entry, inventory: Situation): string {
  const { path } = entry.file;
  if (entry.outcome === 'left-out') return `Skipped ${path}: ${reasons[entry.reason] ?? entry.reason}.`;
  if (entry.outcome === 'known') return `${path}: already there`;
  const what =
    entry.role === 'video'
      ? `the ${isAudioFile(entry) ? 'audio' : 'video'} "${entry.name}" in`
      : `${entry.role ?? ''} of`;
  return `${path}: would be ${entry.target.kind === 'workbook' ? '' : `${what} `}${placeOf(entry.target, inventory)}`;
}

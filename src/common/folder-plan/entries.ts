import { AUDIO_FILE, stemOf } from '../file-sets';
import { byNaturalName } from '../video-names';
import type { DroppedFile, Entry, Located, Plan, Reason, VideoRef } from './types';

export const leftOut = (reason: Reason, namesake?: number) => ({ outcome: 'left-out', reason, namesake }) as const;

export const isToBeSent = ({ outcome }: Entry): boolean => outcome === 'new' || outcome === 'replaces';

export const isAudioFile = ({ fileName = '' }: { fileName?: string }): boolean => AUDIO_FILE.test(fileName);

/** Names that a program gives to every recording, and that so tell no two apart. */
export const hasStockName = (fileName: string): boolean =>
  /^(zoom \d+|(video|audio)(\d{5,})?|audio only|aufnahme|recording|untitled|unbenannt)$/.test(stemOf(fileName));

export const keyOfFile = ({ fileName, file }: Located): string => `${fileName}/${file.fingerprint}`;

/** The folder by which a video's file is known again. */
export const directoryOf = ({ folder, below }: Located): string => [folder, ...below].join('/');

/** The video that a dropped video file is or becomes. */
export function videoOf(entry: Entry): VideoRef | undefined {
  if (entry.outcome === 'left-out') return undefined;
  return entry.target.kind === 'video' ? entry.target.video : entry.file;
}

export const idOfVideo = (video: VideoRef, made: ReadonlyMap<DroppedFile, number>): number | undefined =>
  typeof video === 'number' ? video : made.get(video);

export function byNaturalPath(a: Located, b: Located): number {
  // The slash keeps the end of a folder's name from being taken for an extension.
  const [ours = [], theirs = []] = [a, b].map(({ folder, below, fileName }) => [
    ...[folder, ...below].map((name) => `${name}/`),
    fileName,
  ]);
  const difference = ours.map((part, index) => byNaturalName(part, theirs[index] ?? '')).find((order) => order !== 0);
  return difference ?? (a.file.path < b.file.path ? -1 : Number(a.file.path > b.file.path));
}

/** The number of the last module that the plan needs. */
export const highestModule = ({ folders, entries }: Plan): number =>
  Math.max(
    0,
    ...folders.map(({ module = 0 }) => module),
    ...entries.flatMap((entry) =>
      entry.outcome === 'new' && entry.target.kind === 'module' ? entry.target.number : [],
    ),
  );

/** Single files that are all new leave nothing to decide. */
export const isPlain = (entries: Entry[]): boolean =>
  entries.every(({ outcome, file }) => outcome === 'new' && !file.path.includes('/'));

/** The captions and material that wait for a dropped video. */
export const followersOf = <F extends DroppedFile>(video: Entry, entries: Entry<F>[]): Entry<F>[] =>
  entries.filter(
    (entry) => entry.outcome === 'new' && entry.target.kind === 'video' && entry.target.video === video.file,
  );

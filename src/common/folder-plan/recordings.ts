import { planCompanions } from './companions';
import { hasStockName, isAudioFile, leftOut } from './entries';
import { isSystemFile, locate } from './layout';
import { droppedCandidate } from './pairing';
import { systemEntries } from './plan';
import type { DroppedFile, Entry, KnownRecording, Located, Situation, Verdict } from './types';

/** Zoom's local recordings have their date and topic in the name of their folder. */
function nameOf({ file, fileName }: Located): string {
  const folder = file.path.split('/').at(-2);
  return folder && hasStockName(fileName) ? `${folder}.mp4` : fileName;
}

/** Plans a drop on the group calls. A recording is known by its content alone, so that a hidden one gets no public copy. */
export function planRecordings<F extends DroppedFile>(
  files: F[],
  recordings: KnownRecording[],
  situation: Pick<Situation, 'onTheirWay' | 'choices'>,
): Entry<F>[] {
  const all = locate(
    files.filter((file) => !isSystemFile(file)),
    { modules: [] },
  );
  // A recording is always a video.
  const located = all.located.map((file) => (isAudioFile(file) ? { ...file, role: undefined } : file));
  const contentsOnTheirWay = new Set([...(situation.onTheirWay ?? [])].map((key) => key.split('/').pop()));
  const planned = new Set<string>();

  function judge(video: Located): Verdict {
    const { fingerprint } = video.file;
    const choice = situation.choices?.files?.get(video.file);
    const twins = recordings.filter((each) => each.fingerprint === fingerprint);
    const known = twins.find(({ isInBin }) => !isInBin);
    if (known) return { outcome: 'known', target: { kind: 'video', video: known.id } };
    if (choice?.kind === 'out') return leftOut('chosen');
    if (twins.length > 0 && !choice) return leftOut('in-bin');
    if (contentsOnTheirWay.has(fingerprint)) return leftOut('on-its-way');
    if (planned.has(fingerprint)) return leftOut('duplicate');
    if (fingerprint) planned.add(fingerprint);
    return { outcome: 'new', target: { kind: 'calls' } };
  }

  const videos = located
    .filter(({ role }) => role === 'video')
    .map((video) => ({ ...video, name: nameOf(video), ...judge(video) }));
  const companions = planCompanions(
    located.filter(({ role }) => role !== 'video'),
    {
      ...situation,
      candidates: videos.map((entry) => droppedCandidate(entry)),
      homeOf: () => undefined,
      obstacleOf: ({ role }) => (role === 'captions' ? undefined : 'unknown-type'),
      fallbackOf: () => 'no-video',
      hasCaptions: (video) => recordings.some(({ id, hasCaptions }) => id === video && hasCaptions),
      materialAt: () => [],
      replacesChanged: false,
    },
  );
  return [...videos, ...companions, ...systemEntries(files)];
}

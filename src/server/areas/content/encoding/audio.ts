import { refuse } from '../../../platform/errors';
import { probeSound } from '../audio/examine-audio';
import { INPUT, soundInputArguments, words } from '../media/ffmpeg';
import type { Soundtrack } from '../media/footage';
import { encode, type EncodingTask } from './encode';
import { publish } from './steps';

const CONVERTED_FILE = 'audio.m4a';

const LENGTH_TOLERANCE_SECONDS = 1;

/** Music under a voice needs more than the sound of a video gets. */
const KILOBITS_PER_CHANNEL = 80;

function audioArguments({ sound }: Soundtrack): string[] {
  const channels = Math.min(sound.channels, 2);
  return [
    ...soundInputArguments(INPUT),
    ...words(`-map 0:${sound.index} -c:a aac -ac ${channels} -ar 48000 -b:a ${channels * KILOBITS_PER_CHANNEL}k`),
    ...words(`-map_metadata -1 -map_chapters -1 -movflags +faststart ${CONVERTED_FILE}`),
  ];
}

/** The only step for audio that browsers do not play as it is. The original goes only if the result holds all of it. */
export async function convertAudio(task: EncodingTask): Promise<void> {
  const { media, folder } = task;
  const original = await probeSound(folder, INPUT);
  if (!original) throw refuse('video-broken');
  const expected = media.duration_seconds ?? 0;
  await encode(task, audioArguments(original), expected);

  // ffmpeg also reports success for an input that breaks off halfway.
  const seconds = (await probeSound(folder, CONVERTED_FILE))?.seconds ?? 0;
  if (seconds === 0 || seconds < expected - LENGTH_TOLERANCE_SECONDS) throw refuse('video-broken');
  const playable = { file_key: `${media.folder}/${CONVERTED_FILE}`, duration_seconds: seconds };
  await publish(task, [CONVERTED_FILE], { ...playable, ...(!original.hasOtherSound && { source_key: null }) });
}

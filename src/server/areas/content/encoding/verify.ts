import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { refuse } from '../../../platform/errors';
import { probe } from '../media/examine';
import { FfmpegFailure, INPUT, inputArguments, words } from '../media/ffmpeg';
import { PLAYABLE_FILE, toneMapped } from './arguments';
import type { Edit } from './edit';
import { encode, type EncodingTask } from './encode';
import { spansOf, survey, type Moment, type Span } from './survey';

// ffmpeg also reports success for an input that breaks off halfway, so each result is measured.

const LENGTH_TOLERANCE_SECONDS = 1;
/** A second of the original that is louder than `decibels` must be in the result, at most `loss` decibels softer. */
const CLEAR_SOUND = { decibels: -55, loss: 20 };
/** The mean difference between two small grey copies of one frame, on a scale to 255. */
const SAME_FRAME_DIFFERENCE = 12;
const SMALL_AND_GREY = 'scale=8:8:flags=area,format=gray';

const isAsLong = (seconds: number, expected: number) => Math.abs(seconds - expected) <= LENGTH_TOLERANCE_SECONDS;

/** The neighbouring seconds count too, since encoding moves a sound by a few milliseconds. */
const isHeardIn = (result: Moment[], original: Moment[]) =>
  original.every(
    ({ decibels }, second) =>
      decibels < CLEAR_SOUND.decibels ||
      result.slice(Math.max(0, second - 1), second + 2).some((near) => near.decibels > decibels - CLEAR_SOUND.loss),
  );

/** Refuses an MP4 whose length differs from the original's, whose picture ends early, or that lacks a second of sound. */
export async function verifyPlayable(task: EncodingTask, edit: Edit): Promise<void> {
  const footage = await probe(task.folder, PLAYABLE_FILE).catch(() => {
    throw refuse('video-broken');
  });
  const { picture, sounds } = await survey(task, PLAYABLE_FILE, footage);
  const seconds = Math.max(picture.end, ...sounds.map(({ end }) => end));
  const isWhole =
    picture.end > Math.max(0, edit.lastFrameAt - LENGTH_TOLERANCE_SECONDS) &&
    isAsLong(seconds, edit.seconds) &&
    edit.sounds.every(({ moments }) => isHeardIn(sounds[0]?.moments ?? [], moments));
  if (!isWhole) throw refuse('video-broken');
}

/** Refuses a file unless it has `count` tracks, each of which runs without a pause from the start to `seconds`. */
export async function verifyTracks(task: EncodingTask, name: string, count: number, seconds: number): Promise<void> {
  const spans = await spansOf(task, name);
  const isWhole = ({ end, longestPause }: Span) => isAsLong(end, seconds) && isAsLong(longestPause, 0);
  if (spans.length !== count || !spans.every(isWhole)) throw refuse('video-broken');
}

function isSameFrame(a?: Buffer, b?: Buffer): boolean {
  if (!a?.length || a.length !== b?.length) return false;
  const difference = a.reduce((sum, grey, index) => sum + Math.abs(grey - (b[index] ?? 0)), 0);
  return difference / a.length <= SAME_FRAME_DIFFERENCE;
}

/**
 * Compares the MP4's picture with the original's at the first, the middle and the last keyframe. One may differ, since
 * a changed frame rate moves a cut by a frame.
 */
export async function showsSamePicture(
  task: EncodingTask,
  { footage: { picture }, keyframes }: Edit,
): Promise<boolean> {
  const times = [...new Set([0, keyframes.length >> 1, -1].flatMap((position) => keyframes.at(position) ?? []))];
  const colours = picture.hdrTransfer ? `${toneMapped(picture.hdrTransfer)},format=yuv420p,` : '';

  const frames = times.flatMap((second, position) => [
    { second, file: INPUT, track: picture.index, filters: colours, sample: `before-${position}.grey` },
    { second, file: PLAYABLE_FILE, track: 0, filters: '', sample: `after-${position}.grey` },
  ]);
  try {
    await encode(task, [
      ...frames.flatMap(({ second, file }) => [
        ...words(`-threads 1 -ss ${Math.max(0, second - 0.001).toFixed(3)}`),
        ...inputArguments(file),
      ]),
      ...frames.flatMap(({ track, filters, sample }, input) =>
        words(`-map ${input}:${track} -vf scale=64:64,${filters}${SMALL_AND_GREY} -frames:v 1 -f rawvideo ${sample}`),
      ),
    ]);
  } catch (error) {
    if (error instanceof FfmpegFailure) return false;
    throw error;
  }

  const samples = await Promise.all(frames.map(({ sample }) => readFile(path.join(task.folder, sample))));
  const matching = times.filter((_, position) => isSameFrame(samples[2 * position], samples[2 * position + 1]));
  return matching.length > times.length / 2;
}

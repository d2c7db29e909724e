import { refuse } from '../../../platform/errors';
import type { Footage } from '../media/footage';
import type { HeardSound, Moment, Survey } from './survey';

/** What goes from a file into the video that is made of it. */
export interface Edit {
  footage: Footage;
  /** The end of the longest track. The others are filled up to it. */
  seconds: number;
  lastFrameAt: number;
  keyframes: number[];
  /** The sounds that are mixed into one. */
  sounds: HeardSound[];
  /** The file has a further picture, language or unreadable sound, which the video will lack. */
  leavesOut: boolean;
}

const AUDIBLE_DECIBELS = -70;
const END_TOLERANCE = { seconds: 2, share: 0.02 };
/** How far two encodings of one sound may differ within a second. */
const COPY_TOLERANCE = { decibels: 1, shareOfCrossings: 0.1 };
const GERMAN = /^(de|deu|ger)$/;

const isAudible = ({ decibels }: Moment) => decibels > AUDIBLE_DECIBELS;

export const isSilent = ({ sounds }: Edit): boolean => !sounds.some(({ moments }) => moments.some(isAudible));

/** Whether `other` holds all that can be heard of `sound`. Screen recorders write one mix into several tracks. */
const isCopyOf = (sound: HeardSound, other: HeardSound) =>
  sound.moments.every((moment, second) => {
    const { decibels = -Infinity, crossings = 0 } = other.moments[second] ?? {};
    return (
      !isAudible(moment) ||
      (Math.abs(moment.decibels - decibels) <= COPY_TOLERANCE.decibels &&
        Math.abs(moment.crossings - crossings) <= crossings * COPY_TOLERANCE.shareOfCrossings)
    );
  });

/** Tracks in different languages are alternatives, and must not be mixed. German wins, and else the first one. */
function inOneLanguage(sounds: HeardSound[]): HeardSound[] {
  const languages = sounds.map(({ language }) => language).filter(Boolean);
  const chosen = languages.find((language) => GERMAN.test(language)) ?? languages[0];
  return sounds.filter(({ language }) => !language || language === chosen);
}

const fallsShort = (seconds: number, expected: number) =>
  seconds < expected - Math.max(END_TOLERANCE.seconds, expected * END_TOLERANCE.share);

/**
 * Decides what to take from a file. Every distinct sound is heard, because a recorder may put the voice on any track.
 * Refuses a file that breaks off before `statedSeconds`, which filling up its tracks would hide.
 */
export function planEdit(footage: Footage, { picture, sounds }: Survey, statedSeconds: number): Edit {
  const endWith = (chosen: HeardSound[]) => Math.max(picture.end, ...chosen.map(({ end }) => end));
  const soundBreaksOff = sounds.some(({ moments, end }) => fallsShort(moments.length, end));
  if (picture.end <= 0 || fallsShort(endWith(sounds), statedSeconds) || soundBreaksOff) throw refuse('video-broken');

  const audible = sounds.filter(({ moments }) => moments.some(isAudible));
  if (audible.length === 0 && footage.hasUnreadableSound) throw refuse('video-codec');
  const spoken = inOneLanguage(audible);
  const distinct = spoken.filter(
    (sound, position) => !spoken.slice(0, position).some((other) => isCopyOf(sound, other)),
  );
  const chosen = distinct.length > 0 ? distinct : sounds.filter(({ moments }) => moments.length > 0).slice(0, 1);
  return {
    footage,
    seconds: endWith(chosen),
    lastFrameAt: picture.lastPacketAt,
    keyframes: picture.keyframes,
    sounds: chosen,
    leavesOut: footage.pictureTracks > 1 || footage.hasUnreadableSound || spoken.length < audible.length,
  };
}

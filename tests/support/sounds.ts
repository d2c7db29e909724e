import { readFileSync } from 'node:fs';
import { clipFrom } from './clips';

const tone = (seconds: number) => `-f lavfi -i sine=frequency=440:duration=${seconds}`;
const ART = '-f lavfi -i color=teal:size=900x900:rate=2:duration=0.5 -map 0 -map 1';
const attached = (codec: string) => `${ART} -c:v ${codec} -disposition:v attached_pic`;

/** ffmpeg's arguments by kind. The last word is the file's extension. */
const recipes = {
  mp3: '-c:a libmp3lame mp3',
  m4a: '-c:a aac m4a',
  wav: '-c:a pcm_s24le -ac 2 wav',
  flac: '-c:a flac flac',
  ogg: '-c:a libvorbis ogg',
  opus: '-c:a libopus opus',
  lossless: '-c:a alac m4a',
  surround: '-ac 6 -c:a flac flac',
  mp2: '-c:a mp2 mp2',
  rawAac: '-c:a aac aac',
  recordedWebm: '-c:a libopus -live 1 webm',
  untaggedMp3: '-c:a libmp3lame -write_xing 0 -id3v2_version 0 mp3',
  /** Its silent first frames suggest several times its length. */
  unevenMp3: '-af volume=0:enable=lt(t\\,1),aeval=val(0)*(1+random(0)) -c:a libmp3lame -q:a 0 -write_xing 0 mp3',
  located: '-c:a aac -metadata location=+52.5200+013.4050/ m4a',
  mp3WithArt: `${attached('png')} -c:a libmp3lame mp3`,
  m4aWithArt: `${attached('mjpeg')} -c:a aac m4a`,
  flacWithArt: `${attached('mjpeg')} -c:a flac flac`,
  /** What converters make of cover art in a format that has no place for it. */
  oggWithFrame: `${ART} -c:v libtheora -c:a libvorbis ogg`,
  mp4WithFrame: `${ART} -c:v mjpeg -c:a aac mp4`,
};

export type SoundKind = keyof typeof recipes;

/** The bytes of a small real audio file. */
export const sound = (kind: SoundKind = 'mp3', seconds = 3): Buffer =>
  readFileSync(clipFrom(`${tone(seconds)} ${recipes[kind]}`, kind));

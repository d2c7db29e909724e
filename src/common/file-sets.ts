import { groupBy } from './group-by';
import { byNaturalName, tidyName, withoutExtension } from './video-names';

/**
 * Includes formats that we cannot convert, so that such a file is refused with a reason instead of being skipped
 * silently.
 */
export const VIDEO_FILE = /\.(mp4|m4v|webm|mov|mkv|avi|wmv|mpe?g|m?ts|flv|3gp)$/i;
export const AUDIO_FILE = /\.(mp3|m4[ab]|aac|wav|flac|og[ga]|opus)$/i;
export const CAPTION_FILE = /\.(vtt|srt)$/i;
export const DOCUMENT_FILE = /\.pdf$/i;

/** What macOS, Windows and network drives leave in folders. */
export const SYSTEM_LITTER = /^(\.|~\$|__MACOSX$|@eaDir$|thumbs\.db$|desktop\.ini$)/i;

/**
 * A file's name without its extension and without what Zoom and caption tools add, as in "Call_1920x1080.mp4",
 * "Call.transcript.vtt" and "Call.de.srt". Files with the same stem belong together.
 */
export const stemOf = (fileName: string): string =>
  tidyName(withoutExtension(fileName))
    .toLowerCase()
    .replace(
      /(\.(de([ -]\w\w)?|deu|ger|transcript|cc|mp4|mov|mp3|m4a|wav)| \d+x\d+| (gallery|avo|gvo|as)(?= \d+x\d+))+$/,
      '',
    );

interface FileSet<F> {
  video: F;
  captions?: F;
  documents: F[];
}

/**
 * Groups one folder's files: each video, in natural order, with the caption file and PDFs of the same stem. `loose`
 * holds all other files.
 */
export function groupFiles<F extends { name: string }>(files: F[]): { sets: FileSet<F>[]; loose: F[] } {
  const sorted = files.filter(({ name }) => !SYSTEM_LITTER.test(name)).sort((a, b) => byNaturalName(a.name, b.name));
  const companions = sorted.filter(({ name }) => CAPTION_FILE.test(name) || DOCUMENT_FILE.test(name));
  const byStem = groupBy(companions, ({ name }) => stemOf(name));
  const sets = sorted
    .filter(({ name }) => VIDEO_FILE.test(name))
    .map((video) => {
      const namesakes = byStem.get(stemOf(video.name)) ?? [];
      const captions = namesakes.find(({ name }) => CAPTION_FILE.test(name));
      return { video, captions, documents: namesakes.filter(({ name }) => DOCUMENT_FILE.test(name)) };
    });
  const taken = new Set(sets.flatMap(({ video, captions, documents }) => [video, captions, ...documents]));
  return { sets, loose: sorted.filter((file) => !taken.has(file)) };
}

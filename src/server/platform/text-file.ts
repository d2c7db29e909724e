import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

function encodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, the zero half of a Latin letter gives it away.
  if (bytes[0] && bytes[1] === 0 && bytes[2] && bytes[3] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0 && bytes[3]) return 'utf-16be';
  return undefined;
}

export const isSingleByteText = (bytes: Uint8Array): boolean => !encodingOf(bytes) && !isUtf8(bytes);

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Node 20's own decoder reads this as Latin-1, and so loses quotation marks, dashes and the euro sign.
    return iconv.decode(Buffer.from(bytes), 'windows-1252');
  }
}

/** Reads text as editors save it: UTF-8, UTF-16, Windows' old encoding, any line ending. */
export const decodeText = (bytes: Uint8Array): string => decode(bytes).replace(/\r\n?/g, '\n');

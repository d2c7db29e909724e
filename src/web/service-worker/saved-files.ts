// The page writes and removes the caches of saved modules. This worker only reads them.
import { SAVED_PREFIX } from '../../common/saved-files';
import { byteRangeOf } from './byte-range';
import { findKept } from './kept';

async function findSaved(url: string): Promise<Response | undefined> {
  const names = await caches.keys().catch(() => []);
  for (const name of names.filter((candidate) => candidate.startsWith(SAVED_PREFIX))) {
    const file = await findKept(url, name);
    if (file) return file;
  }
  return undefined;
}

let lastOpened: { identity: string; content: Promise<Blob> } | undefined;

/**
 * In Chromium, the blob of a cached file is a handle to the disk, and a slice reads only its own bytes. Another browser
 * may copy the file to make the blob, so the last one is held for the many ranges of one playback.
 */
function contentOf(url: string, file: Response): Promise<Blob> {
  const identity = JSON.stringify([url, ...file.headers]);
  if (lastOpened?.identity !== identity) lastOpened = { identity, content: file.blob() };
  lastOpened.content.catch(() => (lastOpened = undefined));
  return lastOpened.content;
}

/** Answers as a file server does. A media element asks for ranges, and Safari refuses a 200 in their place. */
export async function answerSavedFile(request: Request): Promise<Response> {
  const file = await findSaved(request.url);
  if (!file) {
    lastOpened = undefined;
    return new Response(null, { status: 404 });
  }

  const headers = new Headers(file.headers);
  headers.set('accept-ranges', 'bytes');
  headers.set('cache-control', 'no-store');
  const wanted = request.headers.get('range');
  if (!wanted) return new Response(file.body, { headers });

  const content = await contentOf(request.url, file);
  const range = byteRangeOf(wanted, content.size);
  if (range === 'whole') return new Response(content, { headers });
  if (range === 'unsatisfiable')
    return new Response(null, { status: 416, headers: { 'content-range': `bytes */${content.size}` } });
  const part = content.slice(range.start, range.end + 1);
  headers.set('content-range', `bytes ${range.start}-${range.end}/${content.size}`);
  headers.set('content-length', String(part.size));
  return new Response(part, { status: 206, headers });
}

import { saveFile } from '../save-file';
import { matchSaved } from './cache';

/** Chromium sends a link's download past the service worker, so the file is read here. False if it has gone. */
export async function openSaved(path: string, name: string): Promise<boolean> {
  const content = await (await matchSaved(path))?.blob();
  if (content) saveFile(new File([content], name, { type: content.type }));
  return content !== undefined;
}

import { open } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { callSubprocess } from '../../../platform/heavy/subprocess';
import { inHeavyTurn } from '../../../platform/heavy/turns';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { inWorkspace } from '../../../platform/workspace';
import { readPdfLook } from '../../site/pdf/look';
import { pdfTask } from '../../site/pdf/send';
import type { Book } from './book';
import type draw from './pdf/workbook.subprocess';

const task = pdfTask(new URL('./pdf/workbook.subprocess.ts', import.meta.url));

/** The local file of each photo by its key. One that the storage has lost is left out. */
async function fetchPhotos({ storage }: Services, { chapters }: Book, folder: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const item of chapters.flatMap(({ lessons }) => lessons.flatMap(({ items }) => items))) {
    const key = item.question && item.photoKey;
    if (!key || !(await storage.stat(key))) continue;
    const file = path.join(folder, `${files.size}.jpg`);
    await storage.fetch(key, file);
    files.set(key, file);
  }
  return files;
}

/**
 * Draws her workbook. The book is read only when its turn has come, so that waiting calls hold no memory. The file is
 * deleted once it is open, so that it lasts no longer than its download.
 */
export function printWorkbook(
  services: Services,
  read: () => Promise<Book>,
): Promise<{ content: Readable; bytes: number }> {
  return inHeavyTurn(task, () =>
    inWorkspace(services, `workbook-${randomName()}`, async (folder) => {
      const book = await read();
      const photos = await fetchPhotos(services, book, folder);
      const file = path.join(folder, 'workbook.pdf');
      await callSubprocess<typeof draw>(task, { book, photos, look: await readPdfLook(services) }, file);
      const handle = await open(file);
      return { bytes: (await handle.stat()).size, content: handle.createReadStream() };
    }),
  );
}

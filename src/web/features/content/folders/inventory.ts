import type { Situation } from '../../../../common/folder-plan/types';
import type { Module } from '../../../../contracts/content/content';
import { getInventory, getRecordingInventory } from '../../../../contracts/content/inventory';
import { api } from '../../../lib/api';
import { isOutage } from '../../../lib/api-error';
import type { BrowserFile } from '../../../lib/dropped-files';

// With no connection, files may still be queued to wait for one. The server then finds those that it already has.

export async function readInventoryOf(programmeId: number) {
  const { modules, workbook } = await api(getInventory);
  return { workbook, modules: modules.filter((module) => module.programmeId === programmeId) };
}

/** Without a connection, single files are planned against what the page shows. A folder needs to know all modules. */
export async function readModules(
  programmeId: number,
  files: BrowserFile[],
  open: Module | undefined,
): Promise<Pick<Situation, 'modules' | 'workbook'>> {
  try {
    return await readInventoryOf(programmeId);
  } catch (error) {
    if (!isOutage(error) || !open || files.some(({ path }) => path.includes('/'))) throw error;
    const videos = open.videos.map((video) => ({ ...video, fingerprints: [], hasCaptions: true, material: [] }));
    return { modules: [{ ...open, videos, material: [] }] };
  }
}

export const readRecordings = () =>
  api(getRecordingInventory).catch((error: unknown) => {
    if (!isOutage(error)) throw error;
    return [];
  });

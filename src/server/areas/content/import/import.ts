import { access, constants } from 'node:fs/promises';
import { directoryOf, idOfVideo } from '../../../../common/folder-plan/entries';
import { nextInLine } from '../../../../common/folder-plan/order';
import type { DroppedFile, Entry, Plan, Target } from '../../../../common/folder-plan/types';
import { found } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { recordEntries, type NewEntry } from '../../site/audit/entries';
import { addAttachment, type Owner } from '../attachments/attachments';
import { readCaptionFile, writeCaptions } from '../captions/captions';
import { readCatalog } from '../catalog/catalog';
import { editCatalog } from '../catalog/editing';
import { appendVideo, findTwin, placeVideo, setFileName } from '../catalog/videos';
import { storeVideo } from '../media/media';
import { prepareModules } from './modules';
import type { ScannedFile } from './scan';

type Outcome = 'added' | 'known';
type ImportStep = { name: string } & ({ outcome: Outcome } | { outcome: 'failed'; error: unknown });
type Placed = Entry<ScannedFile> & { target: Target };

const importEntry = (action: string, subject: string): NewEntry => ({ source: 'import', action, subject });

/** Carries out a plan file by file. Each has its own transaction, so a second run continues an interrupted import. */
export async function* importContent(
  services: Services,
  programmeId: number,
  plan: Plan<ScannedFile>,
): AsyncGenerator<ImportStep> {
  const { db, clock } = services;
  const moduleIds = await editCatalog(db, (trx) => prepareModules(trx, programmeId, plan, clock()));
  const made = new Map<DroppedFile, number>();

  function ownerOf(target: Target): Owner {
    if (target.kind === 'module') return { moduleId: moduleIds[target.number - 1] };
    if (target.kind !== 'video') return {};
    const videoId = idOfVideo(target.video, made);
    if (!videoId) throw new Error('its video is missing');
    return { videoId };
  }

  async function addVideo(entry: Placed, number: number): Promise<void> {
    const { file, name, fileName } = entry;
    const moduleId = found(moduleIds[number - 1]);
    await access(file.location, constants.R_OK);
    const id = await storeVideo(services, { file: file.location, disposable: false, fileName }, (media) =>
      editCatalog(db, async (trx) => {
        const video = { moduleId, name, source: { media }, fileName, fileFolder: directoryOf(entry) };
        if (await findTwin(trx, video)) throw new Error('another import has just added it');
        const added = await appendVideo(trx, video);
        await placeVideo(trx, added, moduleId, nextInLine(plan.lineUps.get(number) ?? [], entry, made));
        await recordEntries(
          trx,
          [importEntry(media.is_audio ? 'Audio importiert' : 'Video importiert', name)],
          clock(),
        );
        return added;
      }),
    );
    made.set(file, id);
  }

  async function followRenaming(id: number, fileName: string): Promise<void> {
    if ((await readCatalog(db)).videos.get(id)?.fileName === fileName) return;
    await editCatalog(db, (trx) => setFileName(trx, id, fileName));
  }

  async function carryOut(entry: Placed): Promise<Outcome> {
    const { outcome, role, target, name, fileName, file } = entry;
    const owner = ownerOf(target);
    if (outcome === 'known') {
      if (role === 'video') await followRenaming(found(owner.videoId), fileName);
      return 'known';
    }
    if (role === 'video' && target.kind === 'module') await addVideo(entry, target.number);
    else if (role === 'captions') {
      await writeCaptions(db, { kind: 'videos', id: found(owner.videoId) }, await readCaptionFile(file.location));
      await recordEntries(db, [importEntry('Untertitel importiert', name)], clock());
    } else {
      await addAttachment(services, owner, name, { file: file.location, disposable: false });
      await recordEntries(db, [importEntry('Material importiert', name)], clock());
    }
    return 'added';
  }

  for (const entry of plan.entries) {
    if (entry.outcome === 'left-out') continue;
    const name = entry.file.path;
    yield await carryOut(entry).then(
      (outcome): ImportStep => ({ name, outcome }),
      (error: unknown): ImportStep => ({ name, outcome: 'failed', error }),
    );
  }
}

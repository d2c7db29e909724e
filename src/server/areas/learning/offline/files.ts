import { pictureNamesIn } from '../../../../common/formatted-text/addresses';
import { pictureFile } from '../../../../contracts/content/texts';
import { urlOf } from '../../../../contracts/contract';
import { LARGEST_MATERIAL, type SavableFile, type SideFile } from '../../../../contracts/learning/offline';
import { captionsFile, type Cue } from '../../../../contracts/learning/watching';
import type { Services } from '../../../platform/services';
import {
  attachmentRows,
  contentTypeOfAttachment,
  presentAttachment,
  type Owner,
} from '../../content/attachments/attachments';
import { toWebVtt } from '../../content/captions/caption-file';
import { programmeById, type Catalog, type CatalogModule, type CatalogVideo } from '../../content/catalog/catalog';
import { coverKeyAt } from '../../content/covers/names';
import { extrasOf, POSTER } from '../../content/media/media';
import { describeFile, digestOf, savableFilesOf, type VersionedFile } from '../../content/media/savable';
import { pictureKey } from '../../content/texts/pictures';

/** Where a file's bytes are. The contract keeps it from leaving the server. */
type Origin = { key: string } | { text: string };
type Candidate = Pick<SideFile, 'address' | 'type' | 'fileName'> & { key: string };

/** Stands for the module itself, where a file's name begins with the id of its lesson. */
const NO_LESSON = 0;

export const lessonIdIn = (name: string): number => Number(name.split('-')[0]);

const named = (lessonId: number, { key, bytes, version, contentType }: VersionedFile): SavableFile & Origin => ({
  name: `${lessonId}-${version}`,
  bytes,
  type: contentType,
  key,
});

const coverAt = (address: string | undefined): Candidate[] =>
  address ? [{ address, key: coverKeyAt(address), type: 'image/jpeg' }] : [];

function posterOf({ poster, source }: CatalogVideo): Candidate[] {
  if (poster || source?.kind !== 'upload') return coverAt(poster);
  const address = extrasOf(source.media).poster;
  return address ? [{ address, key: `${source.media.folder}/${POSTER}`, type: 'image/jpeg' }] : [];
}

const picturesIn = (text: string): Candidate[] =>
  [...new Set(pictureNamesIn(text))].map((name) => ({
    address: urlOf(pictureFile, { name }),
    key: pictureKey(name),
    type: 'image/webp',
  }));

async function materialOf({ db }: Services, owner: Owner): Promise<Candidate[]> {
  const rows = (await attachmentRows(db, owner)).filter(({ bytes }) => bytes <= LARGEST_MATERIAL);
  return rows.map((row) => ({
    address: presentAttachment(row).url,
    key: row.file_key,
    type: contentTypeOfAttachment(row.name),
    fileName: row.name,
  }));
}

/** A file that the storage has lost is left out, so that the rest can still be saved. */
async function describeStored({ storage }: Services, lessonId: number, candidates: Candidate[]) {
  const files = candidates.map(async (candidate): Promise<(SideFile & Origin)[]> => {
    const stored = await describeFile(storage, candidate.key);
    return stored ? [{ ...named(lessonId, stored), ...candidate }] : [];
  });
  return (await Promise.all(files)).flat();
}

function captionsOf(id: number, cues: Cue[]): (SideFile & Origin)[] {
  if (cues.length === 0) return [];
  const text = toWebVtt(cues);
  const file = { name: `${id}-${digestOf(text)}`, bytes: Buffer.byteLength(text), type: 'text/vtt; charset=utf-8' };
  return [{ ...file, address: urlOf(captionsFile.videos, { id }), text }];
}

export const filesOfModule = async (services: Services, catalog: Catalog, module: CatalogModule) =>
  describeStored(services, NO_LESSON, [
    ...coverAt(module.cover),
    ...coverAt(programmeById(catalog, module.programmeId).cover),
    ...picturesIn(module.introduction),
    ...(await materialOf(services, { moduleId: module.id })),
  ]);

export async function filesOfLesson(services: Services, lesson: CatalogVideo, cues: Cue[]) {
  const { id, source, text } = lesson;
  const { sound, video } = source?.kind === 'upload' ? await savableFilesOf(services.storage, source.media) : {};
  const candidates = [...posterOf(lesson), ...picturesIn(text), ...(await materialOf(services, { videoId: id }))];
  return {
    sound: sound && named(id, sound),
    video: video && named(id, video),
    files: [...(await describeStored(services, id, candidates)), ...captionsOf(id, cues)],
  };
}

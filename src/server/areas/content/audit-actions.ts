import { formatDay } from '../../../common/german';
import { nameOfPackage } from '../../../common/package-name';
import { attachToModule, attachToVideo, deleteAttachment, saveWorkbook } from '../../../contracts/content/attachments';
import { deleteKeptFile, restoreKeptFile } from '../../../contracts/content/bin';
import * as catalogCalls from '../../../contracts/content/catalog';
import { coverCalls, welcomePosterCalls } from '../../../contracts/content/covers';
import { discardIncomingFile } from '../../../contracts/content/processing';
import { createRecording, deleteRecording, updateRecording } from '../../../contracts/content/recordings';
import { deleteWelcomeVideo, saveWelcomeVideo } from '../../../contracts/content/welcome';
import { logCall, logCreation, logEdit, type AuditAction, type SubjectReader } from '../site/audit/actions';
import { yesOrNo } from '../site/audit/entries';
import { describeAudience } from './catalog/audiences';
import { moduleById, packageById, readCatalog, type CatalogModule } from './catalog/catalog';
import { titleOfModule } from './catalog/module-title';
import { auditedRelease, releaseAuditActions } from './catalog/release';
import { audienceOf } from './recordings/recordings';
import { programmeActions, termFields } from './programmes/audit-actions';
import { lessonKindNames } from '../../../common/lesson-kinds';
import { addPicture } from '../../../contracts/content/texts';

/** The names of a module and its videos. They are matched by id, and labelled by their numbers in the package. */
const namesIn = (
  { id, name, videosWithDrafts: videos, bonus }: CatalogModule,
  index: number,
): (readonly [string, { label: string; value: string }])[] => [
  [`module-${id}`, { label: `Name von ${bonus ? 'Bonusmodul' : `Modul ${index + 1}`}`, value: name }] as const,
  ...videos.map(
    (video, at) =>
      [
        `video-${video.id}`,
        { label: `Name von Video ${at + 1} in ${bonus ? 'Bonusmodul' : `Modul ${index + 1}`}`, value: video.name },
      ] as const,
  ),
];

/** Includes the names and order of its modules and videos, because saving a package can change those too. */
const packageSubject: SubjectReader = async (db, id) => {
  const catalog = await readCatalog(db);
  const { details, modules } = packageById(catalog, id);
  const { bonusModules } = catalog;
  const videos = [...modules, ...bonusModules].flatMap((module) => module.videosWithDrafts);
  return {
    name: nameOfPackage(details),
    fields: {
      ...termFields(details),
      Reihenfolge: { secret: [...modules, ...videos].map((part) => part.id).join() },
      ...Object.fromEntries([...modules, ...bonusModules].flatMap(namesIn)),
    },
  };
};

const moduleSubject: SubjectReader = async (db, id) => {
  const catalog = await readCatalog(db);
  const module = catalog.allModules.find((each) => each.id === id);
  if (!module) return undefined;
  const packages = module.packageIds.map((packageId) => nameOfPackage(packageById(catalog, packageId).details));
  return {
    name: titleOfModule(catalog, module),
    fields: {
      Name: module.name,
      Pakete: packages.join(', '),
      'Öffnet sich': auditedRelease(module),
      Einleitung: { secret: module.introduction },
    },
  };
};

export const videoSubject: SubjectReader = async (db, id) => {
  const row = await db.selectFrom('videos').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const catalog = await readCatalog(db);
  const module = titleOfModule(catalog, moduleById(catalog, row.module_id));
  const file = { secret: String(row.incoming_media_id ?? row.media_id ?? '') };
  const { kind = 'video', questions = [] } = catalog.videos.get(id) ?? {};
  return {
    name: kind === 'video' ? row.name : `${row.name} (${lessonKindNames[kind]})`,
    fields: {
      Name: row.name,
      Modul: module,
      Beschreibung: row.description,
      Link: row.link ?? '',
      Videodatei: file,
      Text: { secret: row.text },
      Fragen: { secret: questions.length > 0 ? JSON.stringify(questions) : '' },
      Entwurf: row.draft ? 'ja' : '',
    },
  };
};

export const recordingSubject: SubjectReader = async (db, id) => {
  const row = await db.selectFrom('recordings').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const audience = audienceOf(row);
  const forWhom = audience ? describeAudience(await readCatalog(db), audience) : '';
  return {
    name: row.title,
    fields: { Titel: row.title, Datum: formatDay(row.date), Verborgen: yesOrNo(row.hidden), Für: forWhom },
  };
};

const attachmentSubject: SubjectReader = (db, id) =>
  db.selectFrom('attachments').select('name').where('id', '=', id).executeTakeFirst();

const programmeName: SubjectReader = (db, id) =>
  db.selectFrom('programmes').select('name').where('id', '=', id).executeTakeFirst();

const keptSubject: SubjectReader = (db, id) =>
  db.selectFrom('kept_files').select('name').where('id', '=', id).executeTakeFirst();

export const auditActions: AuditAction[] = [
  ...programmeActions,
  logEdit(catalogCalls.savePackage, 'Paket bearbeitet', packageSubject),
  logEdit(catalogCalls.patchPackage, 'Paket bearbeitet', packageSubject),
  logCreation(catalogCalls.createModule, 'Modul angelegt', 'modules', moduleSubject),
  logEdit(catalogCalls.updateModule, 'Modul bearbeitet', moduleSubject),
  ...releaseAuditActions,
  logCall(catalogCalls.deleteModule, 'Modul gelöscht', moduleSubject),
  logCreation(catalogCalls.createVideo, 'Video hinzugefügt', 'videos', videoSubject),
  logEdit(catalogCalls.updateVideo, 'Video bearbeitet', videoSubject),
  logCall(catalogCalls.deleteVideo, 'Video gelöscht', videoSubject),
  logCall(discardIncomingFile, 'Neue Videodatei verworfen', videoSubject),
  logCreation(createRecording, 'Aufzeichnung hinzugefügt', 'recordings', recordingSubject),
  logEdit(updateRecording, 'Aufzeichnung bearbeitet', recordingSubject),
  logCall(deleteRecording, 'Aufzeichnung gelöscht', recordingSubject),
  logCreation(attachToVideo, 'Material zu einem Video hinzugefügt', 'attachments', attachmentSubject),
  logCreation(attachToModule, 'Material zu einem Modul hinzugefügt', 'attachments', attachmentSubject),
  logCreation(saveWorkbook, 'Workbook hochgeladen', 'attachments', attachmentSubject),
  logCall(addPicture, 'Bild für einen Text hochgeladen'),
  logCall(deleteAttachment, 'Material gelöscht', attachmentSubject),
  logCall(coverCalls.programmes.save, 'Titelbild eines Programms geändert', programmeName),
  logCall(coverCalls.programmes.remove, 'Titelbild eines Programms entfernt', programmeName),
  logCall(coverCalls.modules.save, 'Titelbild eines Moduls geändert', moduleSubject),
  logCall(coverCalls.modules.remove, 'Titelbild eines Moduls entfernt', moduleSubject),
  logCall(coverCalls.videos.save, 'Vorschaubild geändert', videoSubject),
  logCall(coverCalls.videos.remove, 'Vorschaubild entfernt', videoSubject),
  logCall(saveWelcomeVideo, 'Willkommensvideo geändert'),
  logCall(deleteWelcomeVideo, 'Willkommensvideo entfernt'),
  logCall(welcomePosterCalls.save, 'Vorschaubild des Willkommensvideos geändert'),
  logCall(welcomePosterCalls.remove, 'Vorschaubild des Willkommensvideos entfernt'),
  logCall(restoreKeptFile, 'Aus dem Papierkorb zurückgeholt', keptSubject),
  logCall(deleteKeptFile, 'Endgültig gelöscht', keptSubject),
];

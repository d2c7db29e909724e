import { getWorkbook, listModuleAttachments } from '../../../../contracts/content/attachments';
import { getModule, listPackages, savePackage } from '../../../../contracts/content/catalog';
import type { Pack } from '../../../../contracts/content/content';
import { getWelcomeVideo } from '../../../../contracts/content/welcome';
import type { Input } from '../../../../contracts/contract';
import { getBonus } from '../../../../contracts/learning/bonus';
import { getAcademyStatus, getHome, getOverview } from '../../../../contracts/office/dashboard';
import { getToday } from '../../../../contracts/office/needs';
import { getStorage, listLostVideos, listProcessing } from '../../../../contracts/content/processing';
import { listRecordings } from '../../../../contracts/content/recordings';
import { getRecording, getTranscript, getVideo } from '../../../../contracts/learning/watching';
import { listProgrammes } from '../../../../contracts/content/programmes';
import { listScales } from '../../../../contracts/content/scales';
import { api } from '../../../lib/api';
import { ApiError } from '../../../lib/api-error';
import { fireEvent, events } from '../../../lib/events';
import { keyOf, queryClient, type Stale } from '../../../lib/queries';
import { showSaved } from '../../../lib/saving';
import { texts } from '../../../lib/texts';
import { listKeptFiles } from '../../../../contracts/content/bin';
import { getIntroduction } from '../../../../contracts/content/texts';

const listCalls: Stale = [
  listPackages,
  listProgrammes,
  listRecordings,
  listProcessing,
  listLostVideos,
  getWorkbook,
  getWelcomeVideo,
  getHome,
  getStorage,
  listKeptFiles,
  getOverview,
  getToday,
  getAcademyStatus,
];
const detailCalls = [
  getModule,
  getVideo,
  getRecording,
  ...Object.values(getTranscript),
  listModuleAttachments,
  getIntroduction,
  getBonus,
  listScales,
];

type Success<T> = string | ((result: T) => string);

async function saveAndNotify<T>(change: Promise<T>, success: Success<T>, stale: Stale): Promise<T> {
  const result = await change;
  const fetched = showSaved(stale, typeof success === 'string' ? success : success(result));
  fireEvent(events.packageSaved);
  await fetched;
  return result;
}

/** `saveChange` for the content editor: it refetches all content and fires the `save-package` event. */
export const saveContent = <T>(change: Promise<T>, success: Success<T> = texts.changesSaved) =>
  saveAndNotify(change, success, [...listCalls, ...detailCalls]);

/** Like `saveContent`, but refetches only lists, because asking for a deleted item's details would fail. */
export const deleteContent = (change: Promise<unknown>, success: string) => saveAndNotify(change, success, listCalls);

/** Refetches the packages, or joins a fetch that is already under way. */
export const refreshPackages = (): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: keyOf(listPackages) }, { cancelRefetch: false });

/** The server names a field `pak.checkoutUrl`, and a form `checkoutUrl`. */
function withFormFields(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const fields = Object.entries(error.fields).map(([name, code]) => [name.replace(/^pak\./, ''), code] as const);
  throw new ApiError(error.code, Object.fromEntries(fields));
}

export const editPackage = (pack: Pack, pak: Input<typeof savePackage>['pak'], success?: string) =>
  saveContent(api(savePackage, { params: { id: pack.id }, input: { pak } }).catch(withFormFields), success);

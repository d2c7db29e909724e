import {
  createRecording,
  deleteRecording,
  listCallFolder,
  listRecordings,
  recordingFile,
  updateRecording,
} from '../../../../contracts/content/recordings';
import type { Audience } from '../../../../contracts/membership/audience';
import { flag } from '../../../platform/db/columns';
import { found, refuse } from '../../../platform/errors';
import { route, type Caller, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import type { Services } from '../../../platform/services';
import { checkedAudience } from '../../content/catalog/audiences';
import { readCatalog } from '../../content/catalog/catalog';
import { contentTypeOfKey } from '../../content/media/media';
import type { Uploads } from '../../content/media/uploads';
import { addRecording, recordingMadeFrom } from '../../content/recordings/adding';
import { removeRecording, syncCallsFolderQuickly } from '../../content/recordings/calls-folder';
import { callingMember } from '../../membership/members';
import { readOpenRecordings, requireSomeAccess } from './access';
import { readPositions } from './positions';
import { findRecording, isOffered, presentRecording } from '../../content/recordings/recordings';

export function recordingRoutes(services: Services, uploads: Uploads): Route[] {
  const { db, storage } = services;

  async function currentRecordings(caller: Caller) {
    if (!caller.viewerId) await syncCallsFolderQuickly(services);
    return readOpenRecordings(db, await callingMember(services, caller));
  }

  const storable = async (audience: Audience | null | undefined) =>
    audience && JSON.stringify(checkedAudience(await readCatalog(db), audience));

  return [
    route(listCallFolder, async ({ caller }) =>
      (await currentRecordings(caller)).filter(({ fileKey }) => fileKey).map(({ name }) => name),
    ),

    route(listRecordings, async ({ caller }) => {
      const positions = await readPositions(db, caller.user.id);
      const offered = (await currentRecordings(caller)).filter((each) => isOffered(each, caller.user));
      return offered.map((each) => ({
        ...presentRecording(each, caller.user),
        seconds: positions.get(each.id) ?? 0,
      }));
    }),

    route(createRecording, async ({ caller, input: { name, audience, ...rest } }) => {
      const details = { ...rest, audience: await storable(audience) };
      const { id, upload_id } = await uploads.consume(
        details.upload,
        (file) => addRecording(services, name, file, details),
        () => recordingMadeFrom(db, details.upload),
      );
      const alreadyThere = upload_id === details.upload ? undefined : true;
      return { ...presentRecording(await findRecording(db, caller.user, { id }), caller.user), alreadyThere };
    }),

    route(updateRecording, async ({ caller, params: { id }, input: { title, date, hidden, audience } }) => {
      // Only what was sent is written, so that a rename cannot undo a hiding that arrives at the same moment.
      const changes = {
        title,
        date,
        hidden: hidden === undefined ? undefined : flag(hidden),
        audience: await storable(audience),
      };
      if (Object.values(changes).some((value) => value !== undefined))
        await db.updateTable('recordings').set(changes).where('id', '=', id).where('kept_id', 'is', null).execute();
      return presentRecording(await findRecording(db, caller.user, { id }), caller.user);
    }),

    route(deleteRecording, ({ params }) => removeRecording(services, params.id)),

    route(recordingFile, async ({ caller, params: { name }, reply }) => {
      const user = await callingMember(services, caller);
      requireSomeAccess(user);
      if (name.includes('\0')) throw refuse('not-found');
      const [known] = await readOpenRecordings(db, user, { name });
      const key = found(
        known?.fileKey ?? (await currentRecordings(caller)).find((each) => each.name === name)?.fileKey,
      );
      return sendFile(reply, storage, key, contentTypeOfKey(key));
    }),
  ];
}

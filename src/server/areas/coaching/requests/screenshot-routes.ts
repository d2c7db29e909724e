import { deleteScreenshot, screenshotFile, uploadScreenshot } from '../../../../contracts/coaching/screenshots';
import { HOUR } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import { found, invalid, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import { spendAllowances } from '../../../platform/http/throttle';
import { isAdministrator } from '../../../platform/roles';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { removeOnFailure } from '../../../platform/storage/removal';
import { toPhoto } from '../../learning/answers/photos';
import { requestsFor } from './requests';
import {
  deleteScreenshots,
  presentScreenshot,
  removeScreenshots,
  screenshotKey,
  uploadAttemptsKey,
} from './screenshots';

const UPLOADS_PER_HOUR = 20;

/** No other name is looked up, since PostgreSQL fails on some characters. */
const checked = (name: string) => found(/^[\w.]+$/.exec(name)?.[0]);

async function maySee(db: Db, user: User, name: string): Promise<boolean> {
  const row = await db.selectFrom('screenshots').selectAll().where('name', '=', name).executeTakeFirst();
  if (row?.user_id === user.id) return true;
  if (!row?.request_id || !isAdministrator(user)) return false;
  return Boolean(await requestsFor(db, user).select('id').where('id', '=', row.request_id).executeTakeFirst());
}

/** A screenshot is uploaded before its message, so that she sees at once whether it can be read, and a draft keeps it. */
export function screenshotRoutes(services: Services): Route[] {
  const { db, clock, storage } = services;
  return [
    route(uploadScreenshot, async ({ caller: { user }, file }) => {
      if (!file) throw invalid({ photo: 'required' });
      await spendAllowances(services, [{ key: uploadAttemptsKey(user.id), most: UPLOADS_PER_HOUR, window: HOUR }]);
      const { jpeg, ...size } = await toPhoto(file.path, 'screen');
      const row = { name: `${randomName()}.jpg`, ...size, user_id: user.id, created_at: clock() };
      await storage.write(screenshotKey(row.name), jpeg);
      await removeOnFailure(storage, screenshotKey(row.name), () => db.insertInto('screenshots').values(row).execute());
      return presentScreenshot(row);
    }),

    route(screenshotFile, async ({ caller: { user }, params: { name }, reply }) => {
      if (!(await maySee(db, user, checked(name)))) throw refuse('not-found');
      return sendFile(reply, storage, screenshotKey(name), 'image/jpeg');
    }),

    route(deleteScreenshot, ({ caller: { user }, params }) =>
      db.transaction().execute(async (trx) => {
        const hers = deleteScreenshots(trx).where('user_id', '=', user.id).where('name', '=', checked(params.name));
        if ((await removeScreenshots(trx, hers, clock())) === 0) throw refuse('not-found');
      }),
    ),
  ];
}

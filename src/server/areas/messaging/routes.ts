import { isIP } from 'node:net';
import type { Input } from '../../../contracts/contract';
import { getMailSettings, saveMailSettings, sendTestMail } from '../../../contracts/messaging/mail';
import { HOUR } from '../../platform/clock';
import { invalid, refuse } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import { spendAllowances } from '../../platform/http/throttle';
import type { Services } from '../../platform/services';
import { readLetterhead } from './delivery';
import { readMailSettings } from './listing';
import {
  mailDelivery,
  noteAttempt,
  noteTestMail,
  readHourlyLimit,
  readMailServer,
  writeHourlyLimit,
  writeMailServer,
  type StoredMailServer,
} from './mail-server';
import { requeueUndelivered } from './requeue';
import { forgetTrouble, noteAccepted, readRecordOf } from './server-record';
import { openSmtp } from './transport';
import { editSettings } from '../site/settings/store';

/** Finding the right port and password takes some tries. */
const TEST_MAILS_PER_HOUR = 30;

const testMail = {
  subject: 'Testmail aus deiner Academy',
  body: {
    heading: 'Es hat geklappt.',
    paragraphs: ['Deine Academy kann E-Mails verschicken. Einladungen und Passwort-Links kommen ab jetzt an.'],
  },
};

function withChanges(
  before: StoredMailServer,
  changes: Omit<Input<typeof saveMailSettings>, 'hourlyLimit'>,
): StoredMailServer {
  const server = { ...before, ...changes };
  if (!isIP(server.host) && !/^[\p{L}\d._-]*$/u.test(server.host)) throw invalid({ host: 'invalid-host' });
  if (server.host && !server.senderEmail) throw invalid({ senderEmail: 'required' });
  // A blank password keeps the stored one only for the same host and username, so that it is never sent to another
  // server.
  const keepsPassword = !changes.password && server.host === before.host && server.username === before.username;
  const password = keepsPassword ? before.password : (changes.password ?? '');
  if (server.host && server.username && !password) throw invalid({ password: 'required' });
  return { ...server, password };
}

export function mailRoutes(services: Services): Route[] {
  const { db, clock } = services;
  return [
    route(getMailSettings, () => readMailSettings(services)),

    route(saveMailSettings, async ({ input: { hourlyLimit, ...changes } }) => {
      await editSettings(db, async (trx) => {
        await writeMailServer(trx, withChanges(await readMailServer(trx), changes));
        const hasNewLimit = hourlyLimit !== undefined && hourlyLimit !== (await readHourlyLimit(trx));
        if (hasNewLimit) await writeHourlyLimit(trx, hourlyLimit);
        await forgetTrouble({ ...services, db: trx }, { alsoSlowing: hasNewLimit });
      });
      if ((await mailDelivery(services)).server) await requeueUndelivered(db, clock());
      return readMailSettings(services);
    }),

    route(sendTestMail, async ({ caller: { user } }) => {
      const { server, from } = await mailDelivery(services);
      if (!server) throw refuse('mail-not-configured');
      await spendAllowances(services, [{ key: `test-mail:${user.id}`, most: TEST_MAILS_PER_HOUR, window: HOUR }]);
      const mail = { from, to: user.email, ...testMail, letterhead: await readLetterhead(services) };
      const connection = await openSmtp(server);
      const failure = await connection.send(mail).finally(connection.close);
      if (!failure) await noteAccepted(db, await readRecordOf(db, server), clock());
      await noteAttempt(services, server, failure ? 'failing' : 'working');
      await noteTestMail(db, failure?.problem);
      return { to: user.email, ...failure };
    }),
  ];
}

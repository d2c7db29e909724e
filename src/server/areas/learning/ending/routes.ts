import * as own from '../../../../contracts/learning/ending';
import * as office from '../../../../contracts/learning/ending-office';
import { route, type Caller, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { customerById } from '../../accounts/accounts';
import { programmeById, readCatalog } from '../../content/catalog/catalog';
import { callingMember, readMember } from '../../membership/members';
import { sendCertificate } from './certificate';
import { feedbackOf } from './feedback';
import { markRead, readFinishers, readFinishesOf } from './finishers';
import { readEnding } from './page';
import { changeEndingSettings, readEndingSettings } from './settings';

export function endingRoutes(services: Services): Route[] {
  const { db, clock } = services;
  const herFeedback = async (caller: Caller, programmeId: number) =>
    feedbackOf(services, await callingMember(services, caller), programmeId);
  const customer = async (id: number) => readMember(db, await customerById(db, id), clock());

  return [
    route(own.getEnding, async ({ caller, params }) => {
      const ending = await readEnding(db, await callingMember(services, caller), params.id, clock());
      // Her look back is made of her answers, private ones included.
      return caller.viewerId && ending?.finish ? { ...ending, finish: { ...ending.finish, comparisons: [] } } : ending;
    }),
    route(own.sendFeedback, async ({ caller, params, input }) =>
      (await herFeedback(caller, params.id)).send(input.answers),
    ),
    route(own.deleteFeedback, async ({ caller, params }) => {
      await (await herFeedback(caller, params.id)).remove();
    }),
    route(own.permitQuoting, async ({ caller, params, input }) =>
      (await herFeedback(caller, params.id)).permit(input.quoting),
    ),
    route(own.certificateFile, async ({ caller, params, reply }) =>
      sendCertificate(services, reply, await callingMember(services, caller), params.id),
    ),

    route(office.getEndingSettings, async ({ params }) => {
      const catalog = await readCatalog(db);
      return readEndingSettings(db, catalog, programmeById(catalog, params.id).id);
    }),
    route(office.saveEndingSettings, ({ params, input }) => changeEndingSettings(db, params.id, input)),
    route(office.listFinishers, ({ params }) => readFinishers(db, params, clock())),
    route(office.markFinishesRead, ({ input }) => markRead(db, Date.parse(input.until))),
    route(office.listFinishesOfCustomer, async ({ params }) => readFinishesOf(db, await customer(params.id))),
    route(office.customerCertificateFile, async ({ params, reply }) =>
      sendCertificate(services, reply, await customer(params.id), Number(params.programme)),
    ),
  ];
}

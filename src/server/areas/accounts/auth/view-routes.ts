import { openView } from '../../../../contracts/accounts/views';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { recordEntries } from '../../site/audit/entries';
import { customerById } from '../accounts';
import type { Logins } from './logins';

export const viewRoutes = ({ db, clock }: Services, logins: Logins): Route[] => [
  route(openView, async ({ caller, params }) => {
    const { id } = await customerById(db, params.id);
    // Written here, because a call that changes nothing would go ahead when its entry fails.
    const entry = { actorId: caller.user.id, action: 'Academy aus Kundensicht angesehen', userId: id };
    await recordEntries(db, [{ source: 'administrator', ...entry }], clock());
    return { token: await logins.openView(caller, id) };
  }),
];

import { openView } from '../../../../contracts/accounts/views';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { recordEntries, type NewEntry } from '../../site/audit/entries';
import { customerById } from '../accounts';
import type { Logins } from './logins';

const viewEntry = (actorId: number, userId: number): NewEntry => ({
  source: 'administrator',
  actorId,
  userId,
  action: 'Academy aus Kundensicht angesehen',
  // The download of her data lists only entries that have a detail.
  changes: [{ field: 'Umfang', to: 'nur lesend, ohne Privates' }],
});

export const viewRoutes = ({ db, clock }: Services, logins: Logins): Route[] => [
  route(openView, async ({ caller, params }) => {
    const { id } = await customerById(db, params.id);
    // The entry is written here, because a call that changes nothing would go ahead without it.
    await recordEntries(db, [viewEntry(caller.user.id, id)], clock());
    return { token: await logins.openView(caller, id) };
  }),
];

import { markSeen } from '../../../../contracts/coaching/news';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { callingMember } from '../../membership/members';
import { addMarks } from './marks';
import { readNews } from './news';

export const newsRoutes = (services: Services): Route[] => [
  route(markSeen, async ({ caller, input: { kind, ids } }) => {
    const named = new Set(ids);
    // Only present news counts, so that nothing is seen before it has come.
    const news = await readNews(services, await callingMember(services, caller));
    const seen = news.filter((item) => item.kind === kind && named.has(item.id));
    await addMarks(
      services.db,
      caller.user.id,
      seen.map(({ id }) => ({ kind, target: id })),
    );
  }),
];

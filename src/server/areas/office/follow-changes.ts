import type { Services } from '../../platform/services';
import { followSavableVideos } from '../content/encoding/light-queue';
import { reportMembershipChanges } from '../connections/webhooks/access-reports';
import { keepWhatIsReached } from '../learning/progress/keeping';
import { followWeeklyLink } from '../coaching/booking/new-link';
import { followSharedAnswers } from '../coaching/threads/waiting';
import { keepFinishes } from '../learning/ending/keeping';

/** Every process that can change content or memberships calls this once it has opened the database. */
export function followChanges(services: Services): void {
  followSavableVideos(services);
  keepWhatIsReached(services);
  keepFinishes(services);
  reportMembershipChanges(services);
  followSharedAnswers(services.db);
  followWeeklyLink(services);
}

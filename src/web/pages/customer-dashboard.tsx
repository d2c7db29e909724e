import { getHome } from '../../contracts/office/dashboard';
import { ContinueCard } from '../features/learning/course/continue-card';
import { Journey } from '../features/learning/course/journey';
import { NextCallCard } from '../features/coaching/group-calls/next-call-card';
import { NewReplies } from '../features/coaching/threads/new-replies';
import { CustomerHome } from '../features/learning/home/customer-home';
import { prefetchCall, type Prefetch } from '../lib/queries';
import { useSessionRefresh } from '../lib/session-refresh';

/** @public `routes.tsx` looks it up by name. */
export const prefetch: Prefetch = () => [prefetchCall(getHome)];

export default function CustomerDashboard() {
  useSessionRefresh();
  return (
    <CustomerHome
      nextVideo={<ContinueCard />}
      nextCall={(home) => <NextCallCard home={home} />}
      replies={<NewReplies />}
      journey={<Journey />}
    />
  );
}

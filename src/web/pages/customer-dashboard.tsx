import { ContinueCard } from '../features/course/continue-card';
import { Journey } from '../features/course/journey';
import { NextCallCard } from '../features/group-calls/next-call-card';
import { CustomerHome } from '../features/home/customer-home';
import { useSessionRefresh } from '../lib/session-refresh';

export default function CustomerDashboard() {
  useSessionRefresh();
  return (
    <CustomerHome
      nextVideo={<ContinueCard />}
      nextCall={(home) => <NextCallCard home={home} />}
      journey={<Journey />}
    />
  );
}

import { getHome } from '../../contracts/office/dashboard';
import { ContinueCard } from '../features/learning/course/continue-card';
import { Journey } from '../features/learning/course/journey';
import { NextCallCard } from '../features/coaching/group-calls/next-call-card';
import { AnswerThread } from '../features/coaching/threads/answer-thread';
import { LinkedThread } from '../features/coaching/threads/linked-thread';
import { CustomerHome } from '../features/learning/home/customer-home';
import { lazyPart } from '../lib/lazy';
import { prefetchCall, type Prefetch } from '../lib/queries';
import { useSessionRefresh } from '../lib/session-refresh';
import { useSettled } from '../lib/settled';
import { Skeleton } from '../ui/states';

const placeholder = () => <Skeleton className="h-64" />;
const CheckIns = lazyPart(async () => (await import('../features/learning/answers/check-ins')).CheckIns, placeholder);

/** On a phone they lie below the fold, so their code waits until the first screenful is drawn. */
function LateCheckIns() {
  return useSettled() ? <CheckIns conversation={(answer) => <AnswerThread answer={answer} />} /> : placeholder();
}

/** @public `routes.tsx` looks it up by name. */
export const prefetch: Prefetch = () => [prefetchCall(getHome)];

export default function CustomerDashboard() {
  useSessionRefresh();
  return (
    <>
      <CustomerHome
        nextVideo={<ContinueCard />}
        nextCall={(home) => <NextCallCard home={home} />}
        checkIns={<LateCheckIns />}
        journey={<Journey />}
      />
      <LinkedThread />
    </>
  );
}

import type { Barrier } from '../../contracts/membership/term';
import { NoAccess } from '../features/learning/home/no-access';
import { accessTo } from '../lib/programmes';
import { useUser } from '../lib/session';
import { useSessionRefresh } from '../lib/session-refresh';
import { Page } from '../ui/page';

/** Shown in place of the video and call pages while the customer has no access. */
export default function NoAccessPage({ barrier }: { barrier: Barrier }) {
  useSessionRefresh();
  return (
    <Page title={accessTo(useUser())}>
      <NoAccess barrier={barrier} />
    </Page>
  );
}

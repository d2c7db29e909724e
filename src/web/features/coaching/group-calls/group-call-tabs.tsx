import { routes } from '../../../../common/paths';
import { useOwnCalls } from '../../../lib/own-calls';
import { LinkTabs } from '../../../ui/link-tabs';

const links = [
  { to: routes.groupCalls, title: 'Termine' },
  { to: routes.recordings, title: 'Aufzeichnungen' },
];

export function GroupCallTabs() {
  const { hasCalls, hasRecordings } = useOwnCalls();
  return hasCalls && hasRecordings && <LinkTabs label="Gruppencalls" links={links} />;
}

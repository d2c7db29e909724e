import { routes } from '../../../../common/paths';
import { useUnseen } from '../../../lib/news';
import { useOwnCalls } from '../../../lib/own-calls';
import { LinkTabs } from '../../../ui/link-tabs';

export function GroupCallTabs() {
  const { hasAppointments, hasRecordings } = useOwnCalls();
  const links = [
    { to: routes.groupCalls, title: 'Termine' },
    { to: routes.recordings, title: 'Aufzeichnungen', isNew: useUnseen('recording').length > 0 },
  ];
  return hasAppointments && hasRecordings && <LinkTabs label="Gruppencalls" links={links} />;
}

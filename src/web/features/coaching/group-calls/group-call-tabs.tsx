import { routes } from '../../../../common/paths';
import { useUnseen } from '../../../lib/news';
import { useOwnCalls } from '../../../lib/own-calls';
import { isAdministrator, useUser } from '../../../lib/session';
import { LinkTabs } from '../../../ui/link-tabs';

export function GroupCallTabs() {
  const { hasAppointments, hasRecordings } = useOwnCalls();
  const isCoach = isAdministrator(useUser());
  const links = [
    ...(isCoach ? [{ to: routes.appointments, title: 'Alle' }] : []),
    { to: routes.groupCalls, title: isCoach ? 'Gruppencalls' : 'Termine' },
    { to: routes.recordings, title: 'Aufzeichnungen', isNew: useUnseen('recording').length > 0 },
  ];
  return hasAppointments && hasRecordings && <LinkTabs label={isCoach ? 'Termine' : 'Gruppencalls'} links={links} />;
}

import { Link } from 'react-router';
import { pathTo } from '../../../../common/paths';
import { getSettings } from '../../../../contracts/site/settings';
import { useCoach } from '../../../lib/coach';
import { useCall } from '../../../lib/queries';
import { Notice } from '../../../ui/notice';

/** What the confirmation of a booking would lack. `meetingUrl` is the link that stands in the form. */
export function MissingDetails({ meetingUrl }: { meetingUrl: string }) {
  const settings = useCall(getSettings).data;
  const { name } = useCoach();
  return (
    <>
      {settings?.meetingUrl === '' && meetingUrl === '' && (
        <Notice tone="warning">
          Es fehlt noch der Link zum Call. Ohne ihn steht in der Bestätigung nicht, wo ihr euch trefft.
        </Notice>
      )}
      {settings?.coachName === '' && (
        <Notice>
          Deine Kunden lesen „1:1-Call mit {name}“, bis du unter{' '}
          <Link to={pathTo.settings('ueber-dich')} className="text-link">
            Über dich
          </Link>{' '}
          deinen Namen einträgst.
        </Notice>
      )}
    </>
  );
}

import { Video } from 'lucide-react';
import { getHome } from '../../../contracts/dashboard';
import { formatAppointment } from '../../../contracts/german';
import { getSchedule } from '../../../contracts/group-calls';
import { routes } from '../../../contracts/paths';
import { counted } from '../../lib/formats';
import { useCall } from '../../lib/queries';
import { ButtonLink, OutsideLink } from '../../ui/button';
import { InfoCard } from '../../ui/info-card';
import { Loaded, Skeleton } from '../../ui/states';

/** The next call as the coach's dashboard shows it. */
export function TopicsCard() {
  const meetingUrl = useCall(getHome).data?.meetingUrl;
  return (
    <Loaded query={useCall(getSchedule)} placeholder={<Skeleton className="h-44" />}>
      {({ upcoming }) => {
        const call = upcoming.find(({ state }) => state !== 'cancelled');
        if (!call) return null;
        return (
          <InfoCard
            eyebrow={formatAppointment(call.startsAt)}
            title={
              call.topics.length > 0
                ? counted(call.topics.length, 'Themenwunsch', 'Themenwünsche')
                : 'Noch keine Themenwünsche'
            }
            actions={
              <>
                <ButtonLink to={routes.groupCalls}>
                  {call.topics.length > 0 ? 'Themen ansehen' : 'Termine ansehen'}
                </ButtonLink>
                {meetingUrl && (
                  <OutsideLink href={meetingUrl} icon={Video}>
                    Teilnehmen
                  </OutsideLink>
                )}
              </>
            }
          >
            <p>
              {call.takesTopics
                ? `Einsendeschluss ${formatAppointment(call.topicsDueAt)}`
                : 'Der Einsendeschluss ist vorbei.'}
            </p>
          </InfoCard>
        );
      }}
    </Loaded>
  );
}

import { Video } from 'lucide-react';
import { formatAppointment } from '../../../../common/german';
import type { Today } from '../../../../contracts/office/needs';
import { routes } from '../../../../common/paths';
import { counted } from '../../../lib/formats';
import { ButtonLink, OutsideLink } from '../../../ui/button';
import { InfoCard } from '../../../ui/info-card';

/** The next call as the coach's dashboard shows it. */
export function TopicsCard({ call }: { call: Today['nextCall'] }) {
  return (
    <InfoCard
      eyebrow={formatAppointment(call.startsAt)}
      title={call.topics > 0 ? counted(call.topics, 'Themenwunsch', 'Themenwünsche') : 'Noch keine Themenwünsche'}
      actions={
        <>
          <ButtonLink to={routes.groupCalls}>{call.topics > 0 ? 'Themen ansehen' : 'Termine ansehen'}</ButtonLink>
          {call.meetingUrl && (
            <OutsideLink href={call.meetingUrl} icon={Video}>
              Teilnehmen
            </OutsideLink>
          )}
        </>
      }
    >
      {call.series && <p className="font-semibold text-ink">{call.series.title}</p>}
      <p>
        {call.takesTopics
          ? `Einsendeschluss ${formatAppointment(call.topicsDueAt)}`
          : 'Der Einsendeschluss ist vorbei.'}
      </p>
    </InfoCard>
  );
}

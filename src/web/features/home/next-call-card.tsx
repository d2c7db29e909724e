import { Video } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Home } from '../../../contracts/dashboard';
import { routes } from '../../../contracts/paths';
import { formatCallDay, formatCallTime, formatCallWeekday, mailtoLink } from '../../lib/formats';
import { isAdministrator, useUser } from '../../lib/session';
import { ButtonLink, OutsideLink } from '../../ui/button';
import { InfoCard } from './info-card';

function TopicButton({ home }: { home: Home }) {
  const label = 'Thema senden';
  if (!home.supportEmail) return <ButtonLink to={routes.support}>{label}</ButtonLink>;
  const subject = `Themenwunsch für den Gruppencall am ${formatCallDay(home.nextCall.startsAt)}`;
  return <OutsideLink href={mailtoLink(home.supportEmail, subject)}>{label}</OutsideLink>;
}

export function NextCallCard({ home, moreActions }: { home: Home; moreActions?: ReactNode }) {
  const { startsAt, topicsDueAt } = home.nextCall;
  const user = useUser();
  return (
    <InfoCard
      eyebrow="Nächster Gruppencall"
      title={
        <>
          {formatCallDay(startsAt)} <span className="block">{formatCallTime(startsAt)} Uhr</span>
        </>
      }
      actions={
        <>
          {home.meetingUrl && (
            <OutsideLink href={home.meetingUrl} icon={Video}>
              Teilnehmen
            </OutsideLink>
          )}
          {!isAdministrator(user) && <TopicButton home={home} />}
          {moreActions}
        </>
      }
    >
      {home.groupCallText && <p>{home.groupCallText}</p>}
      <p>
        Themenwünsche per E-Mail bis {formatCallWeekday(topicsDueAt)}, {formatCallTime(topicsDueAt)}&nbsp;Uhr
      </p>
    </InfoCard>
  );
}

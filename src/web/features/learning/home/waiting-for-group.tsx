import { MessagesSquare } from 'lucide-react';
import { daysBetween } from '../../../../common/days';
import { formatDay } from '../../../../common/german';
import { routes } from '../../../../common/paths';
import type { ProgrammeView } from '../../../../contracts/learning/session';
import { accessTo } from '../../../lib/programmes';
import { useUser } from '../../../lib/session';
import { today } from '../../../lib/term';
import { ButtonLink, OutsideLink } from '../../../ui/button';
import { Hero } from '../../../ui/hero';

export function WaitingForGroup({ group }: { group: NonNullable<ProgrammeView['group']> }) {
  const user = useUser();
  const days = daysBetween(today(), user.term.start);
  return (
    <Hero
      seed={1}
      poster={user.pack.cover}
      eyebrow={user.programmeName}
      title={`Am ${formatDay(user.term.start)} geht es los`}
    >
      <p>
        Dein Platz ist dir sicher. Deine Gruppe heißt <strong className="font-semibold">{group.name}</strong>.
      </p>
      <p className="text-muted">
        {days > 1 ? `In ${days} Tagen` : 'Schon ganz bald'} öffnen sich hier deine {accessTo(user)}.
        {group.communityUrl && ' Bis dahin kannst du die anderen schon kennenlernen.'}
      </p>
      <div className="mt-2 flex flex-wrap gap-2 max-sm:*:grow">
        {group.communityUrl && (
          <OutsideLink href={group.communityUrl} icon={MessagesSquare} variant="filled">
            Zur Community
          </OutsideLink>
        )}
        <ButtonLink to={routes.support}>Schreib uns</ButtonLink>
      </div>
    </Hero>
  );
}

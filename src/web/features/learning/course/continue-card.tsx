import { Play } from 'lucide-react';
import { formatDay } from '../../../../common/german';
import { pathTo, routes } from '../../../../common/paths';
import { hasMoreToCome, nextStep, videoPositionLabel } from '../../../lib/course';
import { counted, wholeMinutes } from '../../../lib/formats';
import { useUser } from '../../../lib/session';
import { lastDayOfAccess } from '../../../lib/term';
import { moduleTitle } from '../../../lib/titles';
import { ButtonLink } from '../../../ui/button';
import { Hero } from '../../../ui/hero';
import { ProgressBar } from '../../../ui/progress-bar';
import { WaitingCompletion } from '../outbox/waiting-mark';
import { nextOpening, openingNote } from './opening';

function NothingToWatch({ hasDoneAny }: { hasDoneAny: boolean }) {
  const user = useUser();
  const module = nextOpening(user)?.module;
  if (module) {
    return (
      <Hero
        seed={module.id}
        eyebrow={module.name ? `Als Nächstes: Modul ${module.number}` : 'Als Nächstes'}
        title={moduleTitle(module)}
      >
        <p className="font-semibold">{openingNote(user, module)}</p>
        <p className="text-muted">
          {hasDoneAny
            ? 'Du bist auf dem neuesten Stand. Bis dahin kannst du deine Videos noch einmal ansehen.'
            : 'Dann findest du dein erstes Video genau hier.'}
        </p>
        {hasDoneAny && (
          <ButtonLink to={routes.modules} className="mt-2 md:self-start">
            Zu deinen Videos
          </ButtonLink>
        )}
      </Hero>
    );
  }
  if (!hasDoneAny) {
    return (
      <Hero seed={1} eyebrow="Bald verfügbar" title="Deine ersten Videos sind unterwegs.">
        <p className="text-muted">Sobald es losgeht, findest du dein erstes Video genau hier.</p>
      </Hero>
    );
  }
  const lastDay = lastDayOfAccess(user);
  const { text, ...heading } = hasMoreToCome(user)
    ? {
        eyebrow: 'Auf dem neuesten Stand',
        title: 'Du hast alle bisherigen Videos abgeschlossen.',
        text: 'Weitere Videos sind in Arbeit. Sobald es weitergeht, findest du dein nächstes Video genau hier.',
      }
    : {
        eyebrow: 'Geschafft',
        title: 'Du hast alle Videos abgeschlossen.',
        text: `Was für ein Weg! Du kannst jedes Video ${lastDay ? `bis zum ${formatDay(lastDay)}` : 'jederzeit'} noch einmal ansehen.`,
      };
  return (
    <Hero seed={3} {...heading}>
      <p className="text-muted">{text}</p>
      <ButtonLink to={routes.modules} variant="filled" className="mt-2 md:self-start">
        Zu deinen Videos
      </ButtonLink>
    </Hero>
  );
}

export function ContinueCard() {
  const user = useUser();
  const step = nextStep(user);
  const hasDoneAny = Object.values(user.progress).includes('completed');
  if (!step) return <NothingToWatch hasDoneAny={hasDoneAny} />;

  const { module, video, seconds } = step;
  const playerPath = pathTo.player(module.id, video.id);
  return (
    <Hero
      seed={module.id}
      poster={video.poster}
      eyebrow={videoPositionLabel(module, video)}
      title={video.name}
      playerPath={playerPath}
    >
      {video.duration !== undefined && (
        <>
          <p className="text-sm text-muted">
            {seconds > 0 && 'Noch '}
            {counted(wholeMinutes(video.duration - seconds), 'Minute', 'Minuten')}
          </p>
          {seconds > 0 && (
            <ProgressBar thin label="Schon angesehen" percent={Math.min(100, (seconds * 100) / video.duration)} />
          )}
        </>
      )}
      <WaitingCompletion videoId={video.id} />
      <ButtonLink to={playerPath} variant="filled" icon={Play} className="mt-2 md:self-start">
        {hasDoneAny || seconds > 0 ? 'Weiter ansehen' : 'Jetzt starten'}
      </ButtonLink>
    </Hero>
  );
}

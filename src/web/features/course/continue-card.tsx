import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pathTo, routes } from '../../../contracts/paths';
import { nextStep, placeOf } from '../../lib/course';
import { counted, wholeMinutes } from '../../lib/formats';
import { useUser } from '../../lib/session';
import { ButtonLink } from '../../ui/button';
import { Poster } from '../../ui/poster';
import { ProgressBar } from '../../ui/progress-bar';

interface HeroProps {
  seed: number;
  poster?: string;
  eyebrow: string;
  title: string;
  playerPath?: string;
  children: ReactNode;
}

function Hero({ seed, poster, eyebrow, title, playerPath, children }: HeroProps) {
  return (
    <section className="grid overflow-hidden card md:grid-cols-[2fr_3fr]">
      <div className="relative h-40 md:h-auto md:min-h-59">
        <Poster url={poster} seed={seed} />
        {playerPath && (
          // The button below does the same for the keyboard.
          <Link to={playerPath} aria-hidden tabIndex={-1} className="group absolute inset-0 grid place-items-center">
            <span className="grid size-16 place-items-center rounded-full bg-card text-accent transition group-hover:scale-105">
              <Play size={26} className="ml-0.5" />
            </span>
          </Link>
        )}
      </div>
      <div className="flex min-w-0 flex-col justify-center gap-2 p-5 md:px-8">
        <p className="eyebrow">{eyebrow}</p>
        <h2 className="text-[1.375rem] leading-tight md:text-[1.75rem]">{title}</h2>
        {children}
      </div>
    </section>
  );
}

function Resting({ hasFinished }: { hasFinished: boolean }) {
  return hasFinished ? (
    <Hero seed={3} eyebrow="Geschafft" title="Du hast alle Videos abgeschlossen.">
      <p className="text-muted">Was für ein Weg! Du kannst jedes Video jederzeit noch einmal ansehen.</p>
      <ButtonLink to={routes.modules} variant="filled" className="mt-2 md:self-start">
        Zu deinen Videos
      </ButtonLink>
    </Hero>
  ) : (
    <Hero seed={1} eyebrow="Bald verfügbar" title="Deine ersten Videos sind unterwegs.">
      <p className="text-muted">Sobald es losgeht, findest du dein erstes Video genau hier.</p>
    </Hero>
  );
}

export function ContinueCard() {
  const user = useUser();
  const step = nextStep(user);
  const hasDoneAny = Object.values(user.progress).includes('completed');
  if (!step) return <Resting hasFinished={hasDoneAny} />;

  const { module, video, seconds } = step;
  const playerPath = pathTo.player(module.id, video.id);
  return (
    <Hero
      seed={module.id}
      poster={video.poster}
      eyebrow={placeOf(module, video)}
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
      <ButtonLink to={playerPath} variant="filled" icon={Play} className="mt-2 md:self-start">
        {hasDoneAny || seconds > 0 ? 'Weiter ansehen' : 'Jetzt starten'}
      </ButtonLink>
    </Hero>
  );
}

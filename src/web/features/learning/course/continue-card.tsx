import { formatDay } from '../../../../common/german';
import { pathTo, routes } from '../../../../common/paths';
import { hasMoreToCome, nextStep, videoPositionLabel } from '../../../lib/course';
import { counted, wholeMinutes } from '../../../lib/formats';
import { courseWords, isWritten, kindName, kindOf, lessonLength } from '../../../lib/lessons';
import { useUser } from '../../../lib/session';
import { lastDayOfAccess } from '../../../lib/term';
import { moduleTitle } from '../../../lib/titles';
import { ButtonLink } from '../../../ui/button';
import { Hero } from '../../../ui/hero';
import { lessonIcons } from '../../../ui/lesson-icons';
import { ProgressBar } from '../../../ui/progress-bar';
import { useEndingPath } from '../ending/use-endings';
import { WaitingCompletion } from '../outbox/waiting-mark';
import { nextOpening, openingNote } from './opening';

function NothingToWatch({ hasDoneAny }: { hasDoneAny: boolean }) {
  const user = useUser();
  const endingPath = useEndingPath();
  const { many, first, next, every } = courseWords(user.pack);
  const module = nextOpening(user)?.module;
  if (module) {
    return (
      <Hero
        seed={module.id}
        poster={module.cover ?? user.pack.cover}
        eyebrow={module.name ? `Als Nächstes: Modul ${module.number}` : 'Als Nächstes'}
        title={moduleTitle(module)}
      >
        <p className="font-semibold">{openingNote(user, module)}</p>
        <p className="text-muted">
          {hasDoneAny
            ? `Du bist auf dem neuesten Stand. Bis dahin kannst du deine ${many} noch einmal ansehen.`
            : `Dann findest du ${first} genau hier.`}
        </p>
        {hasDoneAny && (
          <ButtonLink to={routes.modules} className="mt-2 md:self-start">
            Zu deinen {many}
          </ButtonLink>
        )}
      </Hero>
    );
  }
  if (!hasDoneAny) {
    return (
      <Hero seed={1} poster={user.pack.cover} eyebrow="Bald verfügbar" title={`Deine ersten ${many} sind unterwegs.`}>
        <p className="text-muted">Sobald es losgeht, findest du {first} genau hier.</p>
      </Hero>
    );
  }
  const lastDay = lastDayOfAccess(user);
  const { text, ...heading } = hasMoreToCome(user)
    ? {
        eyebrow: 'Auf dem neuesten Stand',
        title: `Du hast alle bisherigen ${many} abgeschlossen.`,
        text: `Weitere ${many} sind in Arbeit. Sobald es weitergeht, findest du ${next} genau hier.`,
      }
    : {
        eyebrow: 'Geschafft',
        title: `Du hast alle ${many} abgeschlossen.`,
        text: `Was für ein Weg! Du kannst ${every} ${lastDay ? `bis zum ${formatDay(lastDay)}` : 'jederzeit'} noch einmal ansehen.`,
      };
  return (
    <Hero seed={3} poster={user.pack.cover} {...heading}>
      <p className="text-muted">{text}</p>
      <div className="mt-2 flex gap-2 max-md:flex-col">
        {endingPath && (
          <ButtonLink to={endingPath} variant="filled">
            Zu deinem Abschluss
          </ButtonLink>
        )}
        <ButtonLink to={routes.modules} variant={endingPath ? 'outlined' : 'filled'}>
          Zu deinen {many}
        </ButtonLink>
      </div>
    </Hero>
  );
}

const goOnLabels = { video: 'Weiter ansehen', audio: 'Weiter hören', text: 'Weiterlesen', exercise: 'Zur Übung' };

export function ContinueCard() {
  const user = useUser();
  const step = nextStep(user);
  const hasDoneAny = Object.values(user.progress).includes('completed');
  if (!step) return <NothingToWatch hasDoneAny={hasDoneAny} />;

  const { module, video, seconds } = step;
  const playerPath = pathTo.player(module.id, video.id);
  const icon = lessonIcons[kindOf(video)];
  return (
    <Hero
      seed={module.id}
      poster={video.poster ?? module.cover ?? user.pack.cover}
      eyebrow={videoPositionLabel(module, video)}
      title={video.name}
      playerPath={playerPath}
      icon={icon}
    >
      {isWritten(video) && (
        <p className="text-sm text-muted">
          {kindName(video)} · {lessonLength(video)}
        </p>
      )}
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
      <ButtonLink to={playerPath} variant="filled" icon={icon} className="mt-2 md:self-start">
        {hasDoneAny || seconds > 0 ? goOnLabels[kindOf(video)] : 'Jetzt starten'}
      </ButtonLink>
    </Hero>
  );
}

import { formatDay } from '../../../../common/german';
import { pathTo, routes } from '../../../../common/paths';
import { hasMoreToCome, nextStep, waitsForServer } from '../../../lib/course';
import { formatMinutes } from '../../../lib/formats';
import { courseWords, isWritten, kindName, kindOf, lessonLength } from '../../../lib/lessons';
import { useUser } from '../../../lib/session';
import { allowSound } from '../../../lib/sound';
import { lastDayOfAccess } from '../../../lib/term';
import { moduleTitle, videoPositionLabel } from '../../../lib/titles';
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
  if (waitsForServer(user)) {
    return (
      <Hero seed={2} poster={user.pack.cover} eyebrow="Gut gemacht" title="Du bist ein gutes Stück weiter.">
        <p className="text-muted">Weiter geht es, sobald du wieder Verbindung hast.</p>
      </Hero>
    );
  }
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
  return (
    <Hero
      seed={module.id}
      poster={video.poster ?? module.cover ?? user.pack.cover}
      eyebrow={videoPositionLabel(module, video)}
      title={video.name}
      playerPath={playerPath}
    >
      {isWritten(video) && (
        <p className="text-sm text-muted">
          {kindName(video)} · {lessonLength(video)}
        </p>
      )}
      {video.duration !== undefined && (
        <div className="flex items-center gap-3 md:max-w-md">
          {seconds > 0 && (
            <ProgressBar thin label="Schon angesehen" percent={Math.min(100, (seconds * 100) / video.duration)} />
          )}
          <p className="shrink-0 text-sm text-muted">
            {seconds > 0 ? 'Noch ' : `${kindName(video)} · `}
            {formatMinutes(video.duration - seconds)}
          </p>
        </div>
      )}
      <WaitingCompletion videoId={video.id} />
      <div className="mt-1 flex flex-wrap gap-2 md:mt-2">
        <ButtonLink to={playerPath} variant="filled" icon={lessonIcons[kindOf(video)]} className="max-md:grow-3">
          {hasDoneAny || seconds > 0 ? goOnLabels[kindOf(video)] : 'Jetzt starten'}
        </ButtonLink>
        {video.sound && (
          <ButtonLink
            to={pathTo.listening(module.id, video.id)}
            icon={lessonIcons.audio}
            className="max-md:grow"
            onClick={allowSound}
          >
            Hören
          </ButtonLink>
        )}
      </div>
    </Hero>
  );
}

import { AlignLeft, NotebookPen, Paperclip, BookOpen, CircleHelp, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router';
import type { Hit } from '../../../../contracts/learning/search';
import { kindOf } from '../../../lib/lessons';
import { groupByVideo, hasSecond, lessonOfMoment, pathOfMoment, momentLocationLabel } from '../../../lib/moments';
import { useUser } from '../../../lib/session';
import { lessonIcons } from '../../../ui/lesson-icons';
import { TimeChip } from '../../../ui/time-chip';
import { highlight } from './highlight';

/** With this in its history entry, closing the player goes back to the results. */
const FROM_RESULTS = { openedHere: true };

const sources: Partial<Record<Hit['foundIn'], { icon: LucideIcon; label: string }>> = {
  note: { icon: NotebookPen, label: 'Deine Notiz' },
  description: { icon: AlignLeft, label: 'Beschreibung' },
  text: { icon: BookOpen, label: 'Text der Lektion' },
  introduction: { icon: BookOpen, label: 'Einleitung des Moduls' },
  question: { icon: CircleHelp, label: 'Frage' },
  material: { icon: Paperclip, label: 'Material' },
};

function Highlighted({ text, words }: { text: string; words: string[] }) {
  return highlight(text, words).map((run, index) =>
    run.found ? (
      <mark key={index} className="rounded-sm bg-warning-tint font-semibold text-ink">
        {run.text}
      </mark>
    ) : (
      run.text
    ),
  );
}

function HitLine({ hit, words }: { hit: Hit; words: string[] }) {
  const source = sources[hit.foundIn];
  const isTimed = hasSecond(useUser(), hit) && (hit.foundIn === 'note' || hit.foundIn === 'transcript');
  const second = isTimed ? hit.seconds : undefined;
  return (
    <Link
      to={pathOfMoment(hit, second) ?? '.'}
      state={FROM_RESULTS}
      className="flex min-h-11 items-start gap-3 rounded-control p-2 hover:bg-sunken"
    >
      {second !== undefined && <TimeChip seconds={second} />}{' '}
      <span className="min-w-0">
        <Highlighted text={hit.text} words={words} />{' '}
        {source && (
          <span className="flex items-center gap-1 text-sm text-muted">
            <source.icon size={14} />
            {source.label}
          </span>
        )}
      </span>
    </Link>
  );
}

function KindIcon({ hit }: { hit: Hit }) {
  const Icon = lessonIcons[kindOf(lessonOfMoment(useUser(), hit) ?? {})];
  return <Icon size={20} className="text-accent" />;
}

export function SearchResults({ hits, words }: { hits: Hit[]; words: string[] }) {
  const user = useUser();
  return groupByVideo(hits).map(({ key, first, all }) => (
    <section key={key} aria-label={first.title} className="card p-4 sm:px-6">
      <div className="relative flex items-center gap-3">
        <div className="min-w-0 grow">
          <p className="eyebrow">
            <Highlighted text={momentLocationLabel(user, first)} words={words} />
          </p>
          <h2 className="text-lg leading-snug sm:text-xl">
            <Link to={key} state={FROM_RESULTS} className="stretched hover:underline">
              <Highlighted text={first.title} words={words} />
            </Link>
          </h2>
        </div>
        {(first.videoId ?? first.recordingId) && <KindIcon hit={first} />}
      </div>
      <ul className="-mx-2 not-empty:mt-2">
        {all
          .filter(({ foundIn }) => foundIn !== 'title')
          .map((hit, index) => (
            <li key={index}>
              <HitLine hit={hit} words={words} />
            </li>
          ))}
      </ul>
    </section>
  ));
}

import { BookOpen } from 'lucide-react';
import { Link } from 'react-router';
import type { Note } from '../../../../contracts/learning/notes';
import { formatSecond } from '../../../lib/formats';
import { groupByVideo, hasSecond, pathOfMoment, momentLocationLabel } from '../../../lib/moments';
import { useUser } from '../../../lib/session';
import { IconLink } from '../../../ui/button';
import { TimeChip } from '../../../ui/time-chip';
import { NoteLine } from './note-line';
import type { ShownNote } from './waiting-notes';

function NoteTime({ note }: { note: Note }) {
  const path = pathOfMoment(note, note.seconds);
  const classes = 'flex min-h-11 items-center rounded-full';
  const chip = <TimeChip seconds={note.seconds} />;
  if (!hasSecond(useUser(), note))
    return (
      path && (
        <IconLink to={pathOfMoment(note) ?? path} state={{ openedHere: true }} icon={BookOpen} label="Lektion öffnen" />
      )
    );
  if (!path) return <span className={classes}>{chip}</span>;
  return (
    <Link
      to={path}
      state={{ openedHere: true }}
      aria-label={`Bei ${formatSecond(note.seconds)} ansehen`}
      className={classes}
    >
      {chip}
    </Link>
  );
}

export function Notebook({ notes }: { notes: ShownNote[] }) {
  const user = useUser();
  return groupByVideo(notes).map(({ key, first, all }) => (
    <section
      key={key}
      aria-label={first.title}
      className="card px-5 pt-5 pb-2 sm:px-6 print:border-0 print:p-0 print:shadow-none"
    >
      <p className="break-after-avoid eyebrow">{momentLocationLabel(user, first)}</p>
      <h2 className="mt-0.5 mb-1 break-after-avoid text-xl">{first.title}</h2>
      <ol className="divide-y divide-hairline">
        {all.map((note) => (
          <NoteLine key={note.id} note={note} time={<NoteTime note={note} />} />
        ))}
      </ol>
    </section>
  ));
}

import type { Watchable } from '../../../../contracts/learning/watching';
import { formatSecond } from '../../../lib/formats';
import { hasSecond } from '../../../lib/moments';
import type { Playhead } from '../../../lib/playhead';
import { useUser } from '../../../lib/session';
import { isViewing, privatePlace } from '../../../lib/viewing';
import { FailedQuery } from '../../../ui/states';
import { TimeChip } from '../../../ui/time-chip';
import { NewNote } from './new-note';
import { NoteLine } from './note-line';
import { useNotes } from './use-notes';

export function VideoNotes({
  watchable,
  title,
  playhead,
}: {
  watchable: Watchable;
  title: string;
  playhead: Playhead;
}) {
  const user = useUser();
  const { query, notes } = useNotes();
  const owner = watchable.kind === 'videos' ? 'videoId' : 'recordingId';
  const jumpTo = (seconds: number) => (
    <button
      type="button"
      aria-label={`Zu ${formatSecond(seconds)} springen`}
      className="flex min-h-11 items-center rounded-full -outline-offset-2"
      onClick={() => {
        playhead.lookedUp.set(seconds);
        playhead.seekRequest.set({ seconds });
      }}
    >
      <TimeChip seconds={seconds} />
    </button>
  );

  if (isViewing) return <div className="py-3">{privatePlace('notes')}</div>;
  // The input comes before the list, so that neither a phone's keyboard nor a long list hides it.
  return (
    <div className="pt-3 pb-2">
      <div className="px-0.5">
        <NewNote watchable={watchable} title={title} playhead={playhead} />
      </div>
      <p className="mt-1.5 text-sm text-muted">Deine Notizen siehst nur du.</p>
      <ol aria-label="Notizen" className="mt-1 divide-y divide-hairline pr-2">
        {notes
          .filter((note) => note[owner] === watchable.id)
          .map((note) => (
            <NoteLine key={note.id} note={note} time={hasSecond(user, note) && jumpTo(note.seconds)} />
          ))}
      </ol>
      {query.isLoadingError && <FailedQuery query={query} />}
    </div>
  );
}

import { useEffect, useState, type ReactNode } from 'react';
import type { Attachment } from '../../../../contracts/content/attachments';
import type { Video } from '../../../../contracts/content/content';
import { getVideo, type Watchable } from '../../../../contracts/learning/watching';
import { lazyPart } from '../../../lib/lazy';
import { isWritten } from '../../../lib/lessons';
import { createPlayhead, type Playhead } from '../../../lib/playhead';
import { refetch, useCall } from '../../../lib/queries';
import { heard, isHeard } from '../../../lib/sound';
import { AttachmentList } from '../../../ui/attachment-list';
import { Poster } from '../../../ui/poster';
import { Tabs } from '../../../ui/tabs';
import type { OnwardProps, PlayerOptionsProps } from '../listening/player-options';
import type { SoundScreenProps } from '../listening/sound-screen';
import { hasBody, LessonBody, type QuestionsSlot } from './lesson-body';
import { LessonScreen } from './lesson-screen';
import { detailCalls } from './playback';
import { PlayerDialog } from './player-dialog';
import { keepPosition, savedPositionOf } from './save-position';
import { OwnPlayer, VideoScreen } from './video-screen';
import { FailedDetails } from './playback-error';
import { useSoundChoice } from './use-sound-choice';
import { refresh } from '../../../../contracts/accounts/auth';
import { listRecordings } from '../../../../contracts/content/recordings';
import { isOutage } from '../../../lib/api-error';

const SoundScreen = lazyPart<SoundScreenProps>(
  async () => (await import('../listening/sound-screen')).SoundScreen,
  ({ poster }) => poster,
);
const PlayerOptions = lazyPart<PlayerOptionsProps>(
  async () => (await import('../listening/player-options')).PlayerOptions,
  ({ sound, onward, canEnd }) => (sound ?? (onward && canEnd)) && <div className="mt-3 h-11" />,
);
const Transcript = lazyPart(async () => (await import('./transcript')).Transcript);
const WayBack = lazyPart(async () => (await import('../listening/player-options')).WayBack);
const LessonEnd = lazyPart(async () => (await import('../listening/lesson-end')).LessonEnd);

interface PlayerProps {
  watchable: Watchable;
  /** Data from the list, shown until the details have loaded. */
  preview: Pick<Video, 'poster' | 'kind' | 'url' | 'sound' | 'embed'> & {
    eyebrow: string;
    title: string;
    seed: number;
    cover?: string;
  };
  /** The second to start at, overriding the saved position. */
  startAt: number | undefined;
  notes?: (playhead: Playhead, title: string) => ReactNode;
  /** A lesson's questions with their inputs. It is only called for a lesson that has some. */
  questions?: QuestionsSlot;
  /** Shown in the header, such as whether her answers are saved. */
  status?: ReactNode;
  action?: ReactNode;
  /** For a customer's lesson, which leads on to the next. */
  onward?: OnwardProps;
  onClose: () => void;
}

function MediaPlayer({ watchable, preview, startAt, notes, questions, status, action, onward, onClose }: PlayerProps) {
  // The details are never cached, because she may have watched further on another device.
  const query = useCall(detailCalls[watchable.kind], { id: watchable.id }, { gcTime: 0 });
  const details = query.data;
  const [playhead] = useState(
    () => (isHeard(watchable) ? heard.get()?.playhead : undefined) ?? createPlayhead(startAt),
  );
  const { isSound, soundSwitch } = useSoundChoice(watchable, details ?? preview, playhead);
  const [chosenTab, setChosenTab] = useState<string>();
  const { title, seed } = preview;
  // Loads the player's code in parallel with the details. A failure shows when the player is rendered.
  useEffect(() => {
    for (const part of [isSound ? SoundScreen : OwnPlayer, LessonEnd]) part.load().catch(() => undefined);
  }, [isSound]);

  const attachments: Attachment[] = details && 'attachments' in details ? details.attachments : [];
  const tabs = [
    notes && { id: 'notes', title: 'Notizen', content: notes(playhead, title) },
    details?.captions !== undefined && {
      id: 'transcript',
      title: 'Transkript',
      content: <Transcript watchable={watchable} playhead={playhead} />,
    },
    attachments.length > 0 && {
      id: 'material',
      title: 'Material',
      content: <AttachmentList attachments={attachments} />,
    },
  ].filter((tab) => typeof tab === 'object');

  /** A video that is gone leaves the page beneath with a refetch, which closes the player. */
  async function checkWhetherGone(): Promise<void> {
    const { error } = await query.refetch();
    if (error && !isOutage(error)) await refetch(refresh, listRecordings);
  }

  const playback = details && {
    source: isSound ? { ...details, poster: details.poster ?? preview.cover } : details,
    title,
    album: preview.eyebrow,
    seed,
    playhead,
    startAt: startAt ?? savedPositionOf(watchable, details),
    onPosition: (seconds: number) => keepPosition({ watchable, title, playhead }, details, seconds),
  };
  const poster = <Poster url={preview.poster} seed={seed} />;
  const ending = onward && <LessonEnd videoId={watchable.id} playhead={playhead} followsVideo={!isSound} />;

  function picture(): ReactNode {
    if (isSound && (playback ?? isHeard(watchable))) {
      const track = playback && { ...playback, watchable };
      return <SoundScreen watchable={watchable} track={track} jumpTo={startAt} poster={poster} ending={ending} />;
    }
    if (playback) return <VideoScreen {...playback} ending={ending} onFailure={() => void checkWhetherGone()} />;
    return (
      <>
        {poster}
        {query.isError && <FailedDetails query={query} kind={watchable.kind} />}
      </>
    );
  }

  return (
    <PlayerDialog
      eyebrow={preview.eyebrow}
      title={title}
      picture={picture()}
      options={
        <PlayerOptions
          sound={soundSwitch}
          onward={onward}
          canEnd={!preview.embed}
          lacksPicture={isSound && !soundSwitch && !preview.kind}
        />
      }
      description={details && 'description' in details ? details.description : undefined}
      sidePanel={
        tabs[0] ? (
          <Tabs
            fillsParent
            label={preview.kind ? 'Zur Lektion' : 'Zum Video'}
            tabs={tabs}
            selected={chosenTab ?? tabs[0].id}
            onSelect={setChosenTab}
          />
        ) : (
          details && <p className="py-6 text-center text-muted">Hierzu gibt es kein Transkript und kein Material.</p>
        )
      }
      status={status}
      body={
        details && 'questions' in details && hasBody(details) && <LessonBody lesson={details} questions={questions} />
      }
      action={action}
      onClose={onClose}
    />
  );
}

function WrittenLesson({ watchable, preview: { eyebrow, title }, notes, onward, ...slots }: PlayerProps) {
  const query = useCall(getVideo, { id: watchable.id }, { gcTime: 0 });
  const [playhead] = useState(createPlayhead);
  return (
    <LessonScreen
      query={query}
      eyebrow={eyebrow}
      title={title}
      notes={notes?.(playhead, title)}
      options={onward && <WayBack {...onward} />}
      {...slots}
    />
  );
}

export function Player(props: PlayerProps) {
  return isWritten(props.preview) ? <WrittenLesson {...props} /> : <MediaPlayer {...props} />;
}

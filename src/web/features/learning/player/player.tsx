import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Attachment } from '../../../../contracts/content/attachments';
import type { Video } from '../../../../contracts/content/content';
import { getRecording, getVideo, type Watchable } from '../../../../contracts/learning/watching';
import { isWritten } from '../../../lib/lessons';
import { messageOf } from '../../../lib/messages';
import { createPlayhead, type Playhead } from '../../../lib/playhead';
import { refetch, useCall } from '../../../lib/queries';
import { AttachmentList } from '../../../ui/attachment-list';
import { Poster } from '../../../ui/poster';
import { Tabs } from '../../../ui/tabs';
import { hasBody, LessonBody, type QuestionsSlot } from './lesson-body';
import { LessonScreen } from './lesson-screen';
import { PlayerDialog } from './player-dialog';
import { rememberPosition, unsentPosition } from './save-position';
import { OwnPlayer, VideoScreen } from './video-screen';
import { Transcript } from './transcript';
import { PlaybackError } from './playback-error';
import { useUser } from '../../../lib/session';
import { isGlanceAtFinished, movesResumePoint } from './resume-point';
import { refresh } from '../../../../contracts/accounts/auth';
import { listRecordings } from '../../../../contracts/content/recordings';
import { isOutage } from '../../../lib/api-error';

interface PlayerProps {
  watchable: Watchable;
  /** Data from the list, shown until the details have loaded. */
  preview: Pick<Video, 'poster' | 'kind'> & { eyebrow: string; title: string; seed: number; cover?: string };
  /** The second to start at, overriding the saved position. */
  startAt: number | undefined;
  notes?: (playhead: Playhead, title: string) => ReactNode;
  /** A lesson's questions with their inputs. It is only called for a lesson that has some. */
  questions?: QuestionsSlot;
  /** Shown in the header, such as whether her answers are saved. */
  status?: ReactNode;
  action?: ReactNode;
  onClose: () => void;
}

const detailCalls = { videos: getVideo, recordings: getRecording };

function MediaPlayer({ watchable, preview, startAt, notes, questions, status, action, onClose }: PlayerProps) {
  // The details are never cached, because she may have watched further on another device.
  const query = useCall(detailCalls[watchable.kind], { id: watchable.id }, { gcTime: 0 });
  const details = query.data;
  const [playhead] = useState(() => createPlayhead(startAt));
  const { id: userId } = useUser();
  const lastSaved = useRef<number>(undefined);
  const [chosenTab, setChosenTab] = useState<string>();
  const { title, seed, poster } = preview;
  // Loads the player's code in parallel with the details. A failure shows when the player is rendered.
  useEffect(() => void OwnPlayer.load().catch(() => undefined), []);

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

  const savedPosition = unsentPosition(userId, watchable) ?? details?.seconds ?? 0;
  function keepPosition(seconds: number): void {
    const resumeAt = lastSaved.current ?? savedPosition;
    if (!movesResumePoint(seconds, resumeAt, playhead.lookedUp.get())) return;
    if (watchable.kind === 'recordings' && isGlanceAtFinished(seconds, resumeAt, details?.duration)) return;
    playhead.lookedUp.set(undefined);
    lastSaved.current = seconds;
    rememberPosition(watchable, title, seconds);
  }

  /** A video that is gone leaves the page beneath with a refetch, which closes the player. */
  async function checkWhetherGone(): Promise<void> {
    const { error } = await query.refetch();
    if (error && !isOutage(error)) await refetch(refresh, listRecordings);
  }

  const picture = details ? (
    <VideoScreen
      source={preview.kind === 'audio' ? { ...details, poster: details.poster ?? preview.cover } : details}
      title={title}
      album={preview.eyebrow}
      seed={seed}
      playhead={playhead}
      startAt={startAt ?? savedPosition}
      onPosition={keepPosition}
      onFailure={() => void checkWhetherGone()}
    />
  ) : (
    <>
      <Poster url={poster} seed={seed} />
      {query.isError && <PlaybackError onRetry={() => void query.refetch()}>{messageOf(query.error)}</PlaybackError>}
    </>
  );

  return (
    <PlayerDialog
      eyebrow={preview.eyebrow}
      title={title}
      picture={picture}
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

function WrittenLesson({ watchable, preview: { eyebrow, title }, notes, ...slots }: PlayerProps) {
  const query = useCall(getVideo, { id: watchable.id }, { gcTime: 0 });
  const [playhead] = useState(createPlayhead);
  return <LessonScreen query={query} eyebrow={eyebrow} title={title} notes={notes?.(playhead, title)} {...slots} />;
}

export function Player(props: PlayerProps) {
  return isWritten(props.preview) ? <WrittenLesson {...props} /> : <MediaPlayer {...props} />;
}

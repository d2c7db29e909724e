import { Navigate } from 'react-router';
import type { Module, Video } from '../../contracts/content/content';
import { routes } from '../../common/paths';
import { listModuleAttachments } from '../../contracts/content/attachments';
import { getIntroduction } from '../../contracts/content/texts';
import { getHome } from '../../contracts/office/dashboard';
import { AnswerThread } from '../features/coaching/threads/answer-thread';
import { CompleteButton } from '../features/learning/course/complete-button';
import { ModuleFinished } from '../features/learning/course/module-finished';
import { ModuleIntroduction } from '../features/learning/course/module-introduction';
import { ModuleMaterial } from '../features/learning/course/module-material';
import { OpeningNotice } from '../features/learning/course/opening-notice';
import { VideoList } from '../features/learning/course/video-list';
import { BookingBlock } from '../features/learning/home/booking';
import { usePlayerParam } from '../features/learning/player/use-player-param';
import { OfflineButton } from '../features/learning/saved/offline-button';
import { lazyPart, usePreload } from '../lib/lazy';
import { isWritten, kindName } from '../lib/lessons';
import { useMarkingSeen } from '../lib/news';
import { findModule } from '../lib/programmes';
import { prefetchCall, type Prefetch } from '../lib/queries';
import { useRouteId } from '../lib/route-id';
import { isAdministrator, useUser } from '../lib/session';
import { useSessionRefresh } from '../lib/session-refresh';
import { texts } from '../lib/texts';
import { modulePlace, moduleTitle, videoPositionLabel } from '../lib/titles';
import { isViewing } from '../lib/viewing';
import { Page } from '../ui/page';
import { Skeleton } from '../ui/states';

const Player = lazyPart(async () => (await import('../features/learning/player/player')).Player);
const VideoNotes = lazyPart(async () => (await import('../features/learning/notes/video-notes')).VideoNotes);
const LessonQuestions = lazyPart(
  async () => (await import('../features/learning/answers/lesson-questions')).LessonQuestions,
);
const AnswerStatus = lazyPart(async () => (await import('../features/learning/answers/answer-status')).AnswerStatus);

const eyebrowOf = (module: Module, video: Video) =>
  isWritten(video) ? `${modulePlace(module)} · ${kindName(video)}` : videoPositionLabel(module, video);

function VideosOf({ module }: { module: Module }) {
  const isCoach = isAdministrator(useUser());
  const player = usePlayerParam('video');
  usePreload(Player);
  useMarkingSeen('module', [module]);
  const video = module.videos.find(({ id, url }) => String(id) === player.playing && url !== '');
  const watchable = video && ({ kind: 'videos', id: video.id } as const);

  return (
    <Page
      title={moduleTitle(module)}
      eyebrow={module.name && modulePlace(module)}
      back={{ to: routes.modules, label: texts.videoMaterials }}
      cover={module.cover}
      smallAction={<OfflineButton module={module} />}
      narrow
    >
      {module.hasIntroduction && <ModuleIntroduction moduleId={module.id} />}
      <ModuleFinished module={module} />
      <OpeningNotice module={module} />
      <VideoList module={module} onPlay={({ id }) => player.open(id)} />
      <BookingBlock />
      <ModuleMaterial module={module} />
      {watchable && (
        <Player
          key={video.id}
          watchable={watchable}
          preview={{
            ...video,
            eyebrow: eyebrowOf(module, video),
            title: video.name,
            seed: module.id,
            cover: module.cover,
          }}
          startAt={player.startAt}
          notes={
            isCoach
              ? undefined
              : (playhead, title) => <VideoNotes watchable={watchable} title={title} playhead={playhead} />
          }
          questions={(lesson) => (
            <LessonQuestions lesson={lesson} conversation={(answer) => <AnswerThread answer={answer} />} />
          )}
          status={<AnswerStatus videoId={video.id} />}
          action={!isCoach && <CompleteButton module={module} video={video} onDone={player.closeToList} />}
          onward={isCoach || isViewing ? undefined : { videoId: video.id, closeToList: player.closeToList }}
          onClose={player.close}
        />
      )}
    </Page>
  );
}

const prefetchIntroduction = ({ id, hasIntroduction }: Module) =>
  hasIntroduction ? [prefetchCall(getIntroduction, { id })] : [];

/** @public `routes.tsx` looks it up by name. */
export const prefetch: Prefetch = (user, { id }) => {
  const { module, programme } = findModule(user, (each) => String(each.id) === id) ?? {};
  return module && !programme?.barrier
    ? [prefetchCall(getHome), prefetchCall(listModuleAttachments, { id: module.id }), ...prefetchIntroduction(module)]
    : [];
};

export default function ModuleVideos() {
  const id = useRouteId();
  const module = findModule(useUser(), (each) => each.id === id)?.module;
  const refresh = useSessionRefresh();
  if (module) return <VideosOf key={module.id} module={module} />;
  // The stored session may predate the module, so the redirect waits for the refresh.
  return refresh.isFetching ? <Skeleton className="h-96" /> : <Navigate to={routes.dashboard} replace />;
}

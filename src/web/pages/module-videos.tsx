import { Navigate } from 'react-router';
import type { Module } from '../../contracts/catalog';
import { routes } from '../../contracts/paths';
import { texts } from '../../contracts/texts';
import { CompleteButton } from '../features/course/complete-button';
import { ModuleFinished } from '../features/course/module-finished';
import { VideoList } from '../features/course/video-list';
import { BookingButton } from '../features/home/booking';
import { PlayerDialog } from '../features/player/player-dialog';
import { rememberPosition } from '../features/player/save-position';
import { Screen } from '../features/player/screen';
import { usePlayerParam } from '../features/player/use-player-param';
import { placeOf } from '../lib/course';
import { useRouteId } from '../lib/route-id';
import { isAdministrator, useUser } from '../lib/session';
import { useSessionRefresh } from '../lib/session-refresh';
import { moduleTitle } from '../lib/titles';
import { Page } from '../ui/page';
import { Skeleton } from '../ui/states';

function VideosOf({ module }: { module: Module }) {
  const user = useUser();
  const player = usePlayerParam('video');
  const video = module.videos.find(({ id, url }) => String(id) === player.playing && url !== '');

  return (
    <Page
      title={moduleTitle(module)}
      eyebrow={module.name && `Modul ${module.number}`}
      back={{ to: routes.modules, label: texts.videoMaterials }}
      narrow
    >
      <ModuleFinished module={module} />
      <VideoList module={module} onPlay={({ id }) => player.open(id)} />
      <BookingButton />
      {video && (
        <PlayerDialog
          key={video.id}
          eyebrow={placeOf(module, video)}
          title={video.name}
          action={!isAdministrator(user) && <CompleteButton module={module} video={video} onDone={player.close} />}
          onClose={player.close}
        >
          <Screen
            source={video}
            title={video.name}
            seed={module.id}
            startAt={user.nextVideo?.videoId === video.id ? user.nextVideo.seconds : 0}
            onPosition={(seconds) => {
              if (!isAdministrator(user)) rememberPosition(module.id, video.id, seconds);
            }}
          />
        </PlayerDialog>
      )}
    </Page>
  );
}

export default function ModuleVideos() {
  const id = useRouteId();
  const module = useUser().pack.modules.find((each) => each.id === id);
  const refresh = useSessionRefresh();
  if (module) return <VideosOf module={module} />;
  // The stored package may be older than the module.
  return refresh.isFetching ? <Skeleton className="h-96" /> : <Navigate to={routes.dashboard} replace />;
}

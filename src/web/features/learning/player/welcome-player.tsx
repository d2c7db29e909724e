import { useState } from 'react';
import type { WelcomeVideo } from '../../../../contracts/content/content';
import { getHome } from '../../../../contracts/office/dashboard';
import { createPlayhead } from '../../../lib/playhead';
import { refetch } from '../../../lib/queries';
import { useAcademyName } from '../../../lib/site';
import { Popup } from '../../../ui/modal';
import { VideoScreen } from './video-screen';

export function WelcomePlayer({ video, title, onClose }: { video: WelcomeVideo; title: string; onClose: () => void }) {
  const [playhead] = useState(() => createPlayhead());
  return (
    <Popup wide focusPanel title={title} onClose={onClose}>
      <div className="relative grid aspect-video overflow-hidden bg-black has-[[data-portrait]]:aspect-auto has-[[data-portrait]]:h-[65dvh] max-sm:-mx-5 sm:rounded-control">
        <VideoScreen
          source={video}
          title={title}
          album={useAcademyName()}
          seed={2}
          playhead={playhead}
          startAt={0}
          onPosition={() => undefined}
          onFailure={() => void refetch(getHome)}
        />
      </div>
    </Popup>
  );
}

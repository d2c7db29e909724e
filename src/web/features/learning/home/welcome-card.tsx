import { Play } from 'lucide-react';
import type { WelcomeVideo } from '../../../../contracts/content/content';
import { formatMinutes } from '../../../lib/formats';
import { lazyPart } from '../../../lib/lazy';
import { useSite } from '../../../lib/site';
import { Poster } from '../../../ui/poster';
import { usePlayerParam } from '../player/use-player-param';

const WelcomePlayer = lazyPart(async () => (await import('../player/welcome-player')).WelcomePlayer);

export function WelcomeCard({ video }: { video: WelcomeVideo }) {
  const coach = useSite()?.coach;
  const player = usePlayerParam('begruessung');
  const title = coach ? `Eine Begrüßung von ${coach.name}` : 'Eine Begrüßung für dich';
  return (
    <section className="relative flex items-center gap-4 card p-3 outline-accent transition hover:border-outline has-focus-visible:outline-2">
      <div className="relative grid aspect-video w-28 shrink-0 place-items-center overflow-hidden rounded-control sm:w-40">
        <Poster url={video.poster} seed={2} />
        <span className="relative grid size-9 place-items-center rounded-full bg-card text-accent">
          <Play size={16} className="ml-0.5" />
        </span>
      </div>
      <div className="min-w-0">
        <h2 className="text-lg leading-snug sm:text-xl">
          <button type="button" className="stretched text-left outline-none" onClick={() => player.open(1)}>
            {title}
          </button>
        </h2>
        <p className="text-sm text-muted">
          {video.kind === 'audio' ? 'Audio' : 'Video'}
          {video.duration && ` · ${formatMinutes(video.duration)}`}
        </p>
      </div>
      {player.playing && <WelcomePlayer video={video} title={title} onClose={player.close} />}
    </section>
  );
}

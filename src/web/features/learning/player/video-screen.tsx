import { Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { embedHosts } from '../../../../common/video-hosts';
import { lazyPart } from '../../../lib/lazy';
import { stopListening } from '../../../lib/sound';
import { Button } from '../../../ui/button';
import { Poster } from '../../../ui/poster';
import type { Playback, Source } from './playback';

function foreignHostOf({ url, hls, embed }: Source): string | undefined {
  const { origin, hostname } = new URL(embed ?? hls ?? url, location.origin);
  return origin === location.origin ? undefined : (embedHosts[hostname] ?? hostname);
}

function Consent({ host, seed, onAgree }: { host: string; seed: number; onAgree: () => void }) {
  return (
    <div className="grid place-items-center p-3">
      <Poster url={undefined} seed={seed} />
      <div className="relative flex max-w-sm flex-col gap-3 card p-4 text-center">
        <p className="text-sm text-muted">
          Dieses Video liegt bei {host}. Wenn du es lädst, erfährt {host} deine IP-Adresse und kann Cookies setzen.
        </p>
        <Button icon={Play} onClick={onAgree}>
          Video laden
        </Button>
      </div>
    </div>
  );
}

export const OwnPlayer = lazyPart<Playback>(
  async () => (await import('./own-player')).default,
  ({ source, seed }) => <Poster url={source.poster} seed={seed} />,
);

/** Plays a video from any source. No request goes to another host until the user agrees. */
export function VideoScreen(playback: Playback) {
  const { source, title, seed, onPosition } = playback;
  const [agreedTo, setAgreedTo] = useState<string>();
  const host = foreignHostOf(source);
  useEffect(stopListening, []);

  if (host && host !== agreedTo) {
    const agree = () => {
      setAgreedTo(host);
      // An embedded player reports no position, so loading it counts as starting the video.
      if (source.embed) onPosition(0);
    };
    return <Consent host={host} seed={seed} onAgree={agree} />;
  }
  if (source.embed) {
    return (
      <iframe
        src={source.embed}
        title={title}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        referrerPolicy="strict-origin-when-cross-origin"
        className="absolute size-full"
      />
    );
  }
  return <OwnPlayer {...playback} />;
}

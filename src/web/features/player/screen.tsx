import { Play } from 'lucide-react';
import { useState } from 'react';
import type { Video } from '../../../contracts/catalog';
import { embedHosts } from '../../../contracts/video-hosts';
import { Button } from '../../ui/button';
import { Landscape } from '../../ui/landscape';
import { FilePlayer, type Playback } from './file-player';

type Source = Pick<Video, 'url' | 'hls' | 'embed'>;

function foreignHostOf({ url, hls, embed }: Source): string | undefined {
  const { origin, hostname } = new URL(embed ?? hls ?? url, location.origin);
  return origin === location.origin ? undefined : (embedHosts[hostname] ?? hostname);
}

function Consent({ host, seed, onAgree }: { host: string; seed: number; onAgree: () => void }) {
  return (
    <div className="grid place-items-center p-3">
      <Landscape seed={seed} className="absolute inset-0 size-full" />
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

interface ScreenProps extends Playback {
  source: Source;
  title: string;
  seed: number;
}

/** Shows a video of any source. Another host gets no request before she agrees. */
export function Screen({ source, title, seed, ...playback }: ScreenProps) {
  const [agreed, setAgreed] = useState(false);
  const host = foreignHostOf(source);

  if (host && !agreed) {
    const agree = () => {
      setAgreed(true);
      // An embedded player tells us nothing, so loading it counts as starting.
      if (source.embed) playback.onPosition?.(0);
    };
    return <Consent host={host} seed={seed} onAgree={agree} />;
  }
  if (!source.embed) return <FilePlayer url={source.url} hls={source.hls} title={title} {...playback} />;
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

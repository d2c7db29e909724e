import { Check } from 'lucide-react';
import { useRef, useState } from 'react';
import { useAction } from '../../../lib/actions';
import { ApiError } from '../../../lib/api-error';
import { formatSecond } from '../../../lib/formats';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';

const LONGEST_SIDE = 1920;

/** The browser takes the frame that it shows, so the server needs no ffmpeg for it. */
async function frameOf(video: HTMLVideoElement | null): Promise<File> {
  if (!video) throw new ApiError('video-broken');
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(video.videoWidth * scale);
  canvas.height = Math.round(video.videoHeight * scale);
  canvas.getContext('2d')?.drawImage(video, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.92));
  if (!blob) throw new ApiError('video-broken');
  return new File([blob], 'standbild.jpg', { type: blob.type });
}

interface FramePickerProps {
  url: string;
  duration: number;
  onPick: (frame: File) => Promise<unknown>;
  onClose: () => void;
}

export function FramePicker({ url, duration, onPick, onClose }: FramePickerProps) {
  const video = useRef<HTMLVideoElement>(null);
  const [second, setSecond] = useState(0);
  const [state, setState] = useState<'seeking' | 'shown' | 'failed'>('seeking');
  const pick = useAction(async () => {
    await onPick(await frameOf(video.current));
    onClose();
  });

  function show(chosen: number): void {
    setSecond(chosen);
    // An iPhone loads no frame until it is sent to another time than 0.
    if (video.current) video.current.currentTime = Math.max(0.01, chosen);
  }

  return (
    <div className="flex flex-col gap-2">
      <video
        ref={video}
        src={url}
        muted
        playsInline
        preload="metadata"
        aria-label="Standbild"
        className="aspect-video w-full rounded-control bg-black"
        onLoadedMetadata={() => show(second)}
        onSeeking={() => setState('seeking')}
        onSeeked={() => setState('shown')}
        onError={() => setState('failed')}
      />
      {state === 'failed' && <Notice tone="warning">Das Video lässt sich gerade nicht laden.</Notice>}
      <div className="flex items-center gap-3">
        <input
          type="range"
          aria-label="Stelle im Video"
          aria-valuetext={formatSecond(second)}
          max={duration}
          step={0.2}
          value={second}
          className="h-11 min-w-0 grow accent-accent"
          onChange={({ target }) => show(target.valueAsNumber)}
        />
        <span className="text-sm text-muted tabular-nums">{formatSecond(second)}</span>
      </div>
      <div className="flex flex-wrap gap-2">
        <Button icon={Check} disabled={state !== 'shown'} pending={pick.pending} onClick={pick.run}>
          Dieses Standbild nehmen
        </Button>
        <Button variant="quiet" onClick={onClose}>
          Abbrechen
        </Button>
      </div>
    </div>
  );
}

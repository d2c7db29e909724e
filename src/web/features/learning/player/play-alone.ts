/** Pauses the element when another one starts, in any tab. Returns a function that ends this. */
export function playAlone(media: HTMLMediaElement, pause = () => media.pause()): () => void {
  const channel = new BroadcastChannel('playing');
  let startedAt = 0;
  const announce = () => channel.postMessage((startedAt = Date.now()));
  media.addEventListener('play', announce);
  // A message can arrive after this element has taken over.
  channel.onmessage = ({ data }: MessageEvent<number>) => data > startedAt && pause();
  return () => {
    media.removeEventListener('play', announce);
    channel.close();
  };
}

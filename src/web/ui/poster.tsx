import { Landscape } from './landscape';

/** Fills its positioned parent. The landscape shows until the picture has loaded, and when there is none. */
export function Poster({ url, seed }: { url: string | undefined; seed: number }) {
  return (
    <>
      <Landscape seed={seed} className="absolute inset-0 size-full" />
      {url && <img src={url} alt="" loading="lazy" className="absolute inset-0 size-full object-cover" />}
    </>
  );
}

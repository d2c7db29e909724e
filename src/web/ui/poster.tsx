import { savedAddress } from '../lib/saved/saved-index';
import { Landscape } from './landscape';

interface PosterProps {
  url: string | undefined;
  seed: number;
  loading?: 'lazy' | 'eager';
}

/** Fills its positioned parent. The landscape shows until the picture has loaded, and when there is none or it fails. */
export function Poster({ url, seed, loading = 'lazy' }: PosterProps) {
  return (
    <>
      <Landscape seed={seed} className="absolute inset-0 size-full" />
      {url && (
        <img
          key={url}
          src={savedAddress(url)}
          alt=""
          onError={({ currentTarget }) => (currentTarget.hidden = true)}
          loading={loading}
          className="absolute inset-0 size-full object-cover"
        />
      )}
    </>
  );
}

import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import { sizeOfPicture } from '../../../common/formatted-text/addresses';
import { pictureFile } from '../../../contracts/content/texts';
import { urlOf } from '../../../contracts/contract';
import { savedAddress } from '../../lib/saved/saved-index';
import { Button, inNewTab } from '../button';

/** A tap opens it in a tab of its own, where a worksheet can be enlarged on a phone. */
export function TextPicture({ name, alt }: { name: string; alt: string }) {
  const [hasFailed, setFailed] = useState(false);
  const url = savedAddress(urlOf(pictureFile, { name }));
  if (hasFailed)
    return (
      <figure className="flex flex-col items-center gap-3 rounded-control bg-sunken p-5 text-center text-compact text-muted">
        <ImageOff size={24} />
        {alt ? `Das Bild „${alt}“ ließ sich nicht laden.` : 'Dieses Bild ließ sich nicht laden.'}
        <Button onClick={() => setFailed(false)}>Bild noch einmal laden</Button>
      </figure>
    );
  return (
    <figure>
      <a href={url} {...inNewTab} aria-label={`${alt || 'Bild'} (groß ansehen)`} className="block">
        <img src={url} alt={alt} {...sizeOfPicture(name)} loading="lazy" onError={() => setFailed(true)} />
      </a>
    </figure>
  );
}

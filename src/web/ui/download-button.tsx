import { Download } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Params, RawEndpoint } from '../../contracts/contract';
import { useAction } from '../lib/actions';
import { fetchFile } from '../lib/api';
import { Button } from './button';

interface DownloadButtonProps<E extends RawEndpoint> extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  endpoint: E;
  params?: Params<E>;
}

/** The browser reads a moment after the click. */
const KEEP_ADDRESS_MILLISECONDS = 60_000;

/** For a file that needs the bearer token, which a plain link cannot send. */
export function DownloadButton<E extends RawEndpoint>({ endpoint, params, ...button }: DownloadButtonProps<E>) {
  const save = useAction(async () => {
    const file = await fetchFile(endpoint, params);
    const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MILLISECONDS);
  });
  return <Button icon={Download} pending={save.pending} onClick={save.run} {...button} />;
}

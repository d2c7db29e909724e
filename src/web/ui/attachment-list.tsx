import { Download, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  listModuleAttachments,
  getWorkbook,
  getAttachment,
  type Attachment,
} from '../../contracts/content/attachments';
import { formatBytes } from '../lib/formats';
import { getVideo } from '../../contracts/learning/watching';
import { reportFailure } from '../lib/actions';
import { api } from '../lib/api';
import { codeOf, isOutage } from '../lib/api-error';
import { refetch } from '../lib/queries';
import { savedAddress } from '../lib/saved/saved-index';
import { toast } from '../lib/toasts';

interface AttachmentListProps {
  attachments: Attachment[];
  /** Rendered at the end of each row, instead of the download icon. */
  action?: (attachment: Attachment) => ReactNode;
}

/** Asks for the file first, because a browser would save a refusal as "file.json" and say nothing. */
async function download({ id, name, url: listed }: Attachment): Promise<void> {
  try {
    const saved = savedAddress(listed);
    if (saved.startsWith('/gespeichert/') && (await (await import('../lib/saved/material')).openSaved(saved, name)))
      return;
    const { url } = await api(getAttachment, { params: { id } });
    Object.assign(document.createElement('a'), { href: url, download: '' }).click();
  } catch (error) {
    if (codeOf(error) === 'not-found') toast.error('Diese Datei gibt es nicht mehr. Sie wurde inzwischen entfernt.');
    else reportFailure(error);
    if (!isOutage(error)) await refetch(listModuleAttachments, getVideo, getWorkbook);
  }
}

export function AttachmentList({ attachments, action }: AttachmentListProps) {
  return (
    <ul aria-label="Material" className="divide-y divide-hairline">
      {attachments.map((attachment) => (
        <li key={attachment.id} className="flex items-center gap-1">
          <a
            href={attachment.url}
            download
            onClick={(event) => {
              event.preventDefault();
              void download(attachment);
            }}
            className="group flex min-h-14 min-w-0 grow items-center gap-3 rounded-control py-2"
          >
            <span className="grid size-10 shrink-0 place-items-center rounded-control bg-accent-tint text-accent">
              <FileText size={20} />
            </span>
            <span className="min-w-0 grow leading-snug">
              <span className="block font-medium group-hover:underline">{attachment.name}</span>{' '}
              <span className="text-sm text-muted">{formatBytes(attachment.bytes)}</span>
            </span>
            {!action && <Download size={20} className="text-muted" />}
          </a>
          {action?.(attachment)}
        </li>
      ))}
    </ul>
  );
}

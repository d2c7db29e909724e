import { clsx } from 'clsx';
import { FolderOpen, Upload } from 'lucide-react';
import { useState } from 'react';
import { reportFailure } from '../../../lib/actions';
import { chosenFiles, droppedFiles, type BrowserFile } from '../../../lib/dropped-files';
import { toast } from '../../../lib/toasts';
import { FileButton } from '../../../ui/file-button';
import { CAPTION_TYPES, VIDEO_TYPES } from '../editor/uploads';
import { useFileDrop } from './use-file-drop';

interface FolderDropProps {
  label: string;
  hint: string;
  /** The types of file that become a lesson or a recording. */
  accept?: string;
  onFiles: (files: BrowserFile[]) => Promise<void>;
}

export function FolderDrop({ label, hint, accept = VIDEO_TYPES, onFiles }: FolderDropProps) {
  const [reading, setReading] = useState(0);

  async function receive(read: Promise<BrowserFile[]>): Promise<void> {
    setReading((count) => count + 1);
    const files = await read.catch(() => undefined);
    if (!files) toast.error('Diese Dateien ließen sich nicht lesen. Bitte wähle sie über den Knopf aus.');
    else if (files.length === 0) toast.error('In diesem Ordner sind keine Dateien.');
    else await onFiles(files).catch(reportFailure);
    setReading((count) => count - 1);
  }

  const choose = (files: File[]) => void receive(chosenFiles(files));
  const isDragging = useFileDrop((transfer) => void receive(droppedFiles(transfer)));

  return (
    <div
      data-drop
      className={clsx(
        'rounded-control border border-dashed p-4 text-center transition',
        isDragging ? 'border-accent bg-accent-tint' : 'border-field bg-page',
      )}
    >
      <div className="flex flex-wrap justify-center gap-2">
        <FileButton
          variant="filled"
          icon={Upload}
          pending={reading > 0}
          picks="many"
          accept={`${accept},${CAPTION_TYPES},.pdf`}
          onFiles={choose}
        >
          {label}
        </FileButton>
        <FileButton icon={FolderOpen} picks="folder" className="pointer-coarse:hidden" onFiles={choose}>
          Ordner
        </FileButton>
      </div>
      <p className="mt-2.5 text-sm text-muted">{hint}</p>
    </div>
  );
}

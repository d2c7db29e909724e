import { ChevronUp, RotateCw, X } from 'lucide-react';
import { useState } from 'react';
import { AUDIO_FILE } from '../../../../common/file-sets';
import { counted, formatTimeLeft } from '../../../lib/formats';
import { publishHeight } from '../../../lib/published-height';
import { useStore } from '../../../lib/store';
import { cancelUpload, retryUpload } from '../../../lib/upload-queue';
import { uploadQueue, type QueuedUpload } from '../../../lib/upload-state';
import { Button, IconButton } from '../../../ui/button';
import { FieldError } from '../../../ui/field';
import { FileButton } from '../../../ui/file-button';
import { ProgressBar } from '../../../ui/progress-bar';

const percentOf = ({ sentBytes, file }: QueuedUpload) => (sentBytes * 100) / (file.size || 1);

function statusOf(upload: QueuedUpload): string {
  const sending = `${Math.floor(percentOf(upload))} %`;
  return {
    waiting: 'Wartet',
    sending,
    reconnecting: 'Wartet auf Verbindung',
    checking: 'Wird geprüft',
    failed: 'Fehlgeschlagen',
  }[upload.state];
}

function queueStatusText(running: QueuedUpload[]): string {
  if (running.some(({ state }) => state === 'reconnecting')) return 'Keine Verbindung. Es geht von selbst weiter.';
  const speed = running.find(({ bytesPerSecond }) => bytesPerSecond)?.bytesPerSecond;
  const bytesLeft = running.reduce((sum, { file, sentBytes }) => sum + file.size - sentBytes, 0);
  return `${speed ? `${formatTimeLeft(bytesLeft / speed)}. ` : ''}Bitte lass diesen Tab offen.`;
}

function RetryButton({ upload }: { upload: QueuedUpload }) {
  const buttonProps = { icon: RotateCw, className: 'mt-2 text-sm' };
  return upload.problem?.mayRetry ? (
    <Button {...buttonProps} onClick={() => retryUpload(upload)}>
      Noch einmal versuchen
    </Button>
  ) : (
    <FileButton {...buttonProps} onFiles={([file]) => retryUpload(upload, file)}>
      Datei neu wählen
    </FileButton>
  );
}

function UploadLine({ upload }: { upload: QueuedUpload }) {
  const { file, problem, carries = [] } = upload;
  return (
    <li className="flex items-start gap-1 py-3 pr-2 pl-4">
      <div className="min-w-0 grow">
        <p className="truncate text-compact font-medium">{file.name}</p>
        <p className="mb-1.5 flex justify-between gap-3 text-sm text-muted">
          <span className="truncate">{upload.destination}</span>
          <span className="shrink-0 tabular-nums">{statusOf(upload)}</span>
        </p>
        <FieldError>{problem?.message}</FieldError>
        {problem && carries.length > 1 && (
          <p className="mt-1 text-sm text-muted">
            {counted(carries.length - 1, 'weitere Datei wartet', 'weitere Dateien warten')} auf dieses{' '}
            {AUDIO_FILE.test(file.name) ? 'Audio' : 'Video'}.
          </p>
        )}
        {problem ? (
          <RetryButton upload={upload} />
        ) : (
          <ProgressBar thin percent={percentOf(upload)} label={`${file.name} hochladen`} />
        )}
      </div>
      <IconButton
        icon={X}
        label={problem ? 'Aus der Liste entfernen' : 'Hochladen abbrechen'}
        disabled={upload.state === 'checking'}
        onClick={() => cancelUpload(upload)}
      />
    </li>
  );
}

/** Below this height in pixels the tray starts folded, because the open list would cover half the screen. */
const SHORT_SCREEN_PIXELS = 600;

const publishTrayHeight = publishHeight('--tray-height');

export default function UploadTray() {
  const uploads = useStore(uploadQueue);
  const [showsAll, setShowsAll] = useState(false);
  const [isFolded, setFolded] = useState(() => innerHeight < SHORT_SCREEN_PIXELS);
  if (uploads.length === 0) return null;
  const running = uploads.filter(({ state }) => state !== 'failed');
  const started = uploads.filter(({ state }) => state !== 'waiting');

  // The tray lies above popups, because captions and attachments are chosen inside one.
  return (
    <section
      aria-label="Hochladen"
      aria-live="off"
      data-beside-modal
      ref={publishTrayHeight}
      className="pointer-events-auto fixed right-3 bottom-[calc(var(--above-bar)+0.75rem)] z-50 w-90 max-w-[calc(100vw-1.5rem)] animate-rise overflow-hidden card shadow-float! lg:right-auto lg:left-65 print:hidden"
    >
      <div className="flex min-h-14 items-center justify-between gap-1 bg-sunken py-2 pr-2 pl-4">
        <div>
          <p className="font-semibold">
            {running.length > 0
              ? `${counted(running.length, 'Datei wird', 'Dateien werden')} hochgeladen${running.length < uploads.length ? `, ${uploads.length - running.length} nicht` : ''}`
              : 'Nicht alles wurde hochgeladen'}
          </p>
          {running.length > 0 && <p className="text-sm text-muted">{queueStatusText(running)}</p>}
        </div>
        <IconButton
          icon={ChevronUp}
          label="Liste der Dateien"
          aria-expanded={!isFolded}
          className="aria-expanded:rotate-180"
          onClick={() => setFolded(!isFolded)}
        />
      </div>
      <ul hidden={isFolded} className="max-h-[min(22rem,45dvh)] divide-y divide-hairline overflow-y-auto">
        {(showsAll ? uploads : started).map((upload) => (
          <UploadLine key={upload.id} upload={upload} />
        ))}
        {!showsAll && started.length < uploads.length && (
          <li>
            <Button variant="quiet" className="w-full text-sm" onClick={() => setShowsAll(true)}>
              {counted(uploads.length - started.length, 'wartende Datei', 'wartende Dateien')} zeigen
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}

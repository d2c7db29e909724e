import { ChevronDown, RotateCw, X } from 'lucide-react';
import { counted } from '../../lib/formats';
import { useStore } from '../../lib/store';
import { cancelUpload, retryUpload, uploadQueue, type QueuedUpload } from '../../lib/upload-queue';
import { IconButton } from '../../ui/button';
import { FieldError } from '../../ui/field';
import { ProgressBar } from '../../ui/progress-bar';

function statusOf({ state, share }: QueuedUpload): string {
  return {
    waiting: 'Wartet',
    sending: `${Math.floor(share * 100)} %`,
    checking: 'Wird geprüft',
    failed: 'Fehlgeschlagen',
  }[state];
}

function UploadLine({ upload }: { upload: QueuedUpload }) {
  const { file, problem } = upload;
  return (
    <li className="flex items-center gap-1 py-3 pr-2 pl-4">
      <div className="min-w-0 grow">
        <p className="truncate text-[0.9375rem] font-medium">{file.name}</p>
        <p className="mb-1.5 flex justify-between gap-3 text-sm text-muted">
          <span className="truncate">{upload.destination}</span>
          <span className="shrink-0 tabular-nums">{statusOf(upload)}</span>
        </p>
        {problem ? (
          <FieldError>{problem.message}</FieldError>
        ) : (
          <ProgressBar thin percent={upload.share * 100} label={`${file.name} hochladen`} />
        )}
      </div>
      {problem?.mayRetry && (
        <IconButton icon={RotateCw} label="Noch einmal versuchen" onClick={() => retryUpload(upload)} />
      )}
      <IconButton
        icon={X}
        label={problem ? 'Aus der Liste entfernen' : 'Hochladen abbrechen'}
        disabled={upload.state === 'checking'}
        onClick={() => cancelUpload(upload)}
      />
    </li>
  );
}

export default function UploadTray() {
  const uploads = useStore(uploadQueue);
  if (uploads.length === 0) return null;
  const running = uploads.filter(({ state }) => state !== 'failed').length;

  return (
    <section
      aria-label="Hochladen"
      className="fixed bottom-3 left-3 z-30 w-96 max-w-[calc(100vw-1.5rem)] animate-rise overflow-hidden card shadow-float!"
    >
      <details open className="group">
        <summary className="flex list-none items-center justify-between gap-3 bg-sunken px-4 py-3 -outline-offset-2 [&::-webkit-details-marker]:hidden">
          <span>
            <span className="block font-semibold">
              {running > 0
                ? `${counted(running, 'Datei wird', 'Dateien werden')} hochgeladen`
                : 'Nicht alles wurde hochgeladen'}
            </span>
            {running > 0 && (
              <span className="text-sm text-muted">Du kannst weiterarbeiten. Lass nur diesen Tab offen.</span>
            )}
          </span>
          <ChevronDown size={20} className="transition not-group-open:rotate-180" />
        </summary>
        <ul className="max-h-[min(20rem,40dvh)] divide-y divide-hairline overflow-y-auto">
          {uploads.map((upload) => (
            <UploadLine key={upload.id} upload={upload} />
          ))}
        </ul>
      </details>
    </section>
  );
}

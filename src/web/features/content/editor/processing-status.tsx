import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { listPackages } from '../../../../contracts/content/catalog';
import {
  discardIncomingFile,
  getStorage,
  listLostVideos,
  listProcessing,
  retryProcessing,
  type Processing,
} from '../../../../contracts/content/processing';
import { listRecordings } from '../../../../contracts/content/recordings';
import { getWelcomeVideo } from '../../../../contracts/content/welcome';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { ApiError, isFailureCode } from '../../../lib/api-error';
import { messageOf } from '../../../lib/messages';
import { keyOf, queryClient, refetch } from '../../../lib/queries';
import { Button } from '../../../ui/button';
import { FieldError } from '../../../ui/field';
import { ProgressBar } from '../../../ui/progress-bar';
import { saveContent } from './edits';

const POLL_MILLISECONDS = 1500;

const stepsOf = (list: Processing[] = []) => list.map(({ mediaId, step }) => `${mediaId} ${step}`).join();

/** Also refetches the content lists when a step has ended, since a video may now be playable or have a poster. */
async function readProcessing(): Promise<Processing[]> {
  const before = queryClient.getQueryData<Processing[]>(keyOf(listProcessing));
  const now = await api(listProcessing);
  if (before && stepsOf(before) !== stepsOf(now))
    await refetch(listPackages, listRecordings, listLostVideos, getWelcomeVideo, getStorage);
  return now;
}

export function useProcessing(): Processing[] {
  const { data = [] } = useQuery({
    queryKey: keyOf(listProcessing),
    queryFn: readProcessing,
    refetchInterval: ({ state }) => state.data?.some(({ problem }) => !problem) && POLL_MILLISECONDS,
  });
  return data;
}

function statusText({ step, percent }: Processing): string {
  if (step === 'prepare') return 'Wird vorbereitet';
  if (step === 'convert') return percent > 0 ? `Wird umgewandelt: ${percent} %` : 'Wartet auf die Umwandlung';
  return percent > 0
    ? `Schon abspielbar, wird fürs Handy optimiert: ${percent} %`
    : 'Schon abspielbar, wird noch fürs Handy optimiert';
}

function ProcessingFailure({ processing: { mediaId, videoId, step, problem } }: { processing: Processing }) {
  const retry = useAction(() =>
    saveContent(api(retryProcessing, { params: { id: mediaId } }), 'Wir versuchen es noch einmal'),
  );
  const discard = useAction((id: number) =>
    saveContent(api(discardIncomingFile, { params: { id } }), 'Die Datei ist verworfen'),
  );
  const reason = messageOf(new ApiError(isFailureCode(problem) ? problem : 'server-error'));
  return (
    <div>
      <FieldError>
        {step === 'stream' ? `Das Video läuft, ließ sich aber nicht fürs Handy optimieren. ${reason}` : reason}
      </FieldError>
      <div className="my-2 flex flex-wrap gap-2 text-sm">
        <Button icon={RotateCw} pending={retry.pending} onClick={retry.run}>
          Noch einmal versuchen
        </Button>
        {videoId && step !== 'stream' && (
          <Button variant="quiet" onClick={() => discard.run(videoId)}>
            Datei verwerfen
          </Button>
        )}
      </div>
    </div>
  );
}

export function ProcessingStatus({ processing }: { processing: Processing | undefined }) {
  if (!processing) return null;
  if (processing.problem) return <ProcessingFailure processing={processing} />;
  return (
    <div className="my-1.5">
      <p className="mb-1 text-sm text-muted">{statusText(processing)}</p>
      <ProgressBar
        thin
        percent={processing.percent}
        tone={processing.step === 'stream' ? 'done' : 'accent'}
        label="Fortschritt der Verarbeitung"
      />
    </div>
  );
}

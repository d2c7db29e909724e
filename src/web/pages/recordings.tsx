import { lazy } from 'react';
import { listRecordings } from '../../contracts/recordings';
import { PlayerDialog } from '../features/player/player-dialog';
import { Screen } from '../features/player/screen';
import { usePlayerParam } from '../features/player/use-player-param';
import { RecordingList, seedOf } from '../features/recordings/recording-list';
import { formatDay } from '../lib/formats';
import { useCall } from '../lib/queries';
import { isAdministrator, useUser } from '../lib/session';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

const RecordingUpload = lazy(() => import('../features/recordings/recording-upload'));

export default function Recordings() {
  const query = useCall(listRecordings);
  const player = usePlayerParam('aufzeichnung');
  const playing = query.data?.find(({ name }) => name === player.playing);

  return (
    <Page title="Gruppencalls" lead="Hier kannst du jeden Call in Ruhe nachschauen." narrow>
      {isAdministrator(useUser()) && <RecordingUpload />}
      <Loaded query={query}>{(recordings) => <RecordingList recordings={recordings} onPlay={player.open} />}</Loaded>
      {playing && (
        <PlayerDialog eyebrow={`Gruppencall · ${formatDay(playing.date)}`} title={playing.title} onClose={player.close}>
          <Screen source={playing} title={playing.title} seed={seedOf(playing)} />
        </PlayerDialog>
      )}
    </Page>
  );
}

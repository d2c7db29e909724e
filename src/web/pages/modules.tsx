import { Hourglass } from 'lucide-react';
import { getHome } from '../../contracts/dashboard';
import { texts } from '../../contracts/texts';
import { ModuleBlocks } from '../features/course/module-blocks';
import { BookingButton } from '../features/home/booking';
import { RecordingsBlock } from '../features/recordings/recordings-block';
import { useCall } from '../lib/queries';
import { useSessionRefresh } from '../lib/session-refresh';
import { Page } from '../ui/page';
import { EmptyState, Skeleton } from '../ui/states';

const noModules = (
  <EmptyState icon={Hourglass} title="Bald verfügbar">
    Die Module deines Pakets sind noch in Arbeit.
  </EmptyState>
);

export default function Modules() {
  useSessionRefresh();
  const home = useCall(getHome);
  return (
    <Page title={texts.videoMaterials} lead={home.data?.videosText}>
      {home.isPending ? (
        <Skeleton className="h-dvh" />
      ) : (
        <>
          <RecordingsBlock />
          <ModuleBlocks empty={noModules} />
          <BookingButton />
        </>
      )}
    </Page>
  );
}

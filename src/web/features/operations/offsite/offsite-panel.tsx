import { useQuery } from '@tanstack/react-query';
import { getOffsite, type OffsiteStatus } from '../../../../contracts/operations/offsite';
import { api } from '../../../lib/api';
import { keyOf } from '../../../lib/queries';
import { Badge } from '../../../ui/badge';
import { Section } from '../../../ui/section';
import { Loaded } from '../../../ui/states';
import { MissingFiles } from '../missing-files';
import { BucketForm } from './bucket-form';
import { PingSection } from './ping-section';
import { PlaceSection } from './place-section';
import { SheetSection } from './sheet-section';
import { StateSection } from './state-section';

const POLL_MILLISECONDS = 2000;

function SetupSection({ status }: { status: OffsiteStatus }) {
  return (
    <Section
      title="Sicherung außer Haus"
      lead="Geht der Server verloren, sind deine Videos und Kunden weg. Mit einem Speicher an einem zweiten Ort sichern wir jede Nacht alles verschlüsselt dorthin."
      aside={<Badge tone="warning">Nicht eingerichtet</Badge>}
    >
      <ol className="mb-5 flex list-decimal flex-col gap-1 rounded-control bg-page py-3 pr-4 pl-9 text-compact">
        <li>Miete einen „S3-Speicher“ oder „Object Storage“, am besten nicht beim Anbieter deines Servers.</li>
        <li>Lege dort einen privaten Bucket an, also einen Ordner, und dafür Zugangsdaten.</li>
        <li>Trage beides hier ein. Danach bekommst du dein Notfallblatt.</li>
      </ol>
      <BucketForm status={status} />
    </Section>
  );
}

export function OffsitePanel() {
  const query = useQuery({
    queryKey: keyOf(getOffsite),
    queryFn: () => api(getOffsite, { silent: true }),
    refetchInterval: ({ state }) => state.data?.isRunning === true && POLL_MILLISECONDS,
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(status) => (
        <div className="flex flex-col gap-5">
          {status.source === 'none' ? (
            <SetupSection status={status} />
          ) : (
            <>
              <StateSection status={status} />
              {status.failure?.cause === 'files-missing' && <MissingFiles onConfirmed={() => void query.refetch()} />}
              <SheetSection status={status} />
              <PlaceSection status={status} />
            </>
          )}
          <PingSection ping={status.ping} />
        </div>
      )}
    </Loaded>
  );
}

import { Link } from 'react-router';
import { listPackages } from '../../../contracts/catalog';
import { pathTo } from '../../../contracts/paths';
import { getStorage } from '../../../contracts/processing';
import { playableVideos } from '../../lib/course';
import { formatBytes } from '../../lib/formats';
import { useCall } from '../../lib/queries';
import { moduleCount, packageTitle, videoCount } from '../../lib/titles';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { Rows } from '../../ui/rows';
import { Section } from '../../ui/section';
import { Loaded, Skeleton } from '../../ui/states';

export function ContentSummary() {
  const storage = useCall(getStorage).data;
  const spaceUsed = storage && (
    <Link to={pathTo.settings('dateien')} className="text-link">
      {formatBytes(storage.videos + storage.attachments)} belegt, {formatBytes(storage.free)} frei
    </Link>
  );
  return (
    <Loaded query={useCall(listPackages)} placeholder={<Skeleton className="h-75" />}>
      {(packages) => (
        <Section title="Deine Inhalte" aside={spaceUsed}>
          <Rows>
            {Object.values(packages).map((pack) => {
              const empty = pack.modules.filter((module) => playableVideos(module).length === 0).length;
              return (
                <li key={pack.id} className="flex items-center justify-between gap-3 py-3">
                  <div className="min-w-0">
                    <p id={`summary-${pack.id}`} className="font-semibold">
                      {packageTitle(pack)} {!pack.active && <Badge>Inaktiv</Badge>}
                    </p>
                    <p className="text-sm text-muted">
                      {moduleCount(pack.modules.length)} · {videoCount(pack.modules.flatMap(playableVideos).length)}
                      {empty > 0 && ` · ${moduleCount(empty)} noch leer`}
                    </p>
                  </div>
                  <ButtonLink to={pathTo.packageEditor('paket', pack.id)} aria-describedby={`summary-${pack.id}`}>
                    Bearbeiten
                  </ButtonLink>
                </li>
              );
            })}
          </Rows>
        </Section>
      )}
    </Loaded>
  );
}

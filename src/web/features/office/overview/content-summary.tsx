import { Link } from 'react-router';
import type { Today } from '../../../../contracts/office/needs';
import { pathTo } from '../../../../common/paths';
import { getStorage } from '../../../../contracts/content/processing';
import { useSettled } from '../../../lib/settled';
import { counted, formatBytes } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { moduleCount, packageTitle, videoCount } from '../../../lib/titles';
import { Badge } from '../../../ui/badge';
import { ButtonLink } from '../../../ui/button';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';

function SpaceUsed() {
  const storage = useCall(getStorage).data;
  return (
    storage && (
      <Link to={pathTo.settings('dateien')} className="text-link">
        {formatBytes(storage.videos + storage.attachments)} belegt, {formatBytes(storage.free)} frei
      </Link>
    )
  );
}

export function ContentSummary({ packages }: Pick<Today, 'packages'>) {
  // Storage use is fetched after the first frame, because the server has to look at every file for it.
  const spaceUsed = useSettled() && <SpaceUsed />;
  return (
    <Section title="Deine Inhalte" aside={spaceUsed} className="below-the-fold">
      <Rows>
        {packages.map((pack) => (
          <li key={pack.id} className="flex items-center justify-between gap-3 py-3">
            <div className="min-w-0">
              <p id={`summary-${pack.id}`} className="font-semibold">
                {packageTitle(pack)} {!pack.active && <Badge>Inaktiv</Badge>}
              </p>
              <p className="text-sm text-muted">
                {pack.programmeName && `${pack.programmeName} · `}
                {moduleCount(pack.modules)} ·{' '}
                {pack.hasOtherLessons ? counted(pack.videos, 'Lektion', 'Lektionen') : videoCount(pack.videos)}
                {pack.emptyModules > 0 && ` · ${moduleCount(pack.emptyModules)} noch leer`}
              </p>
            </div>
            <ButtonLink to={pathTo.packageEditor('paket', pack.id)} aria-describedby={`summary-${pack.id}`}>
              Bearbeiten
            </ButtonLink>
          </li>
        ))}
      </Rows>
    </Section>
  );
}

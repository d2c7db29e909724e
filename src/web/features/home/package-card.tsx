import type { ReactNode } from 'react';
import { useUser } from '../../lib/session';
import { packageSummary, packageTitle } from '../../lib/titles';
import { InfoCard } from './info-card';

export function PackageCard({ action }: { action?: ReactNode }) {
  const { pack } = useUser();
  return (
    <InfoCard eyebrow="Dein Paket" title={packageTitle(pack)} actions={action}>
      <p>{packageSummary(pack)}</p>
      <p>Dazu Workbook, Willkommenspaket, wöchentliche Gruppencalls und die Community.</p>
    </InfoCard>
  );
}

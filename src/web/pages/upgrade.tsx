import { Gem } from 'lucide-react';
import { listUpgradesIn } from '../../contracts/coaching/requests';
import { HeldPackageNotice } from '../features/learning/home/held-package-notice';
import { PackageCard } from '../features/learning/home/package-card';
import { PackageComparison } from '../features/coaching/requests/package-comparison';
import { PendingUpgrade } from '../features/coaching/requests/pending-upgrade';
import { UpgradeForm } from '../features/coaching/requests/upgrade-form';
import { useCall } from '../lib/queries';
import { useUser } from '../lib/session';
import { useSessionRefresh } from '../lib/session-refresh';
import { texts } from '../lib/texts';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { EmptyState, Loaded } from '../ui/states';

export default function Upgrade() {
  useSessionRefresh();
  const { pack, barrier, heldPackageName, hasLargestPackage } = useUser();
  return (
    <Page
      title={texts.changePackage}
      lead="Mit einem größeren Paket geht dein Weg weiter. Dein Fortschritt bleibt dir dabei erhalten."
      narrow
    >
      <HeldPackageNotice />
      <PendingUpgrade />
      {barrier === 'refunded' ? (
        <Notice>Dein Kauf wurde rückgängig gemacht. Wenn du wieder dabei sein möchtest, melde dich gern.</Notice>
      ) : (
        <PackageCard />
      )}
      <Loaded query={useCall(listUpgradesIn, { id: pack.programmeId })}>
        {(upgrades) =>
          upgrades.length > 0 ? (
            <>
              <PackageComparison upgrades={upgrades} />
              <UpgradeForm key={pack.programmeId} upgrades={upgrades} />
            </>
          ) : (
            !heldPackageName && (
              <EmptyState
                icon={Gem}
                title={hasLargestPackage ? texts.largestPackage : 'Ein größeres Paket wird gerade nicht angeboten.'}
              />
            )
          )
        }
      </Loaded>
    </Page>
  );
}

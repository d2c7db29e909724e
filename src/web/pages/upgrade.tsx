import { Gem } from 'lucide-react';
import { routes } from '../../common/paths';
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
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { EmptyState, Loaded } from '../ui/states';

function NoUpgrade() {
  const { hasLargestPackage, hasOnlyPackage } = useUser();
  if (!hasOnlyPackage)
    return (
      <EmptyState
        icon={Gem}
        title={hasLargestPackage ? texts.largestPackage : 'Ein größeres Paket wird gerade nicht angeboten.'}
      />
    );
  return (
    <EmptyState
      icon={Gem}
      title="Zu diesem Programm gibt es nur dein Paket."
      action={
        <ButtonLink to={routes.support} variant="filled">
          Schreib uns
        </ButtonLink>
      }
    >
      Du möchtest weitergehen? Wir sagen dir gern, was zu dir passt.
    </EmptyState>
  );
}

export default function Upgrade() {
  useSessionRefresh();
  const { pack, barrier, heldPackageName, hasOnlyPackage } = useUser();
  return (
    <Page
      title={texts.changePackage}
      lead={
        hasOnlyPackage
          ? undefined
          : 'Mit einem größeren Paket geht dein Weg weiter. Dein Fortschritt bleibt dir dabei erhalten.'
      }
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
            !heldPackageName && <NoUpgrade />
          )
        }
      </Loaded>
    </Page>
  );
}

import { routes } from '../../common/paths';
import { getSecurity } from '../../contracts/accounts/security';
import { CodesSection } from '../features/accounts/security/codes-section';
import { DevicesSection } from '../features/accounts/security/devices-section';
import { PasskeysSection } from '../features/accounts/security/passkeys-section';
import { useCall } from '../lib/queries';
import { texts } from '../lib/texts';
import { privatePlace } from '../lib/viewing';
import { Page } from '../ui/page';
import { Loaded, Skeleton } from '../ui/states';

export default function Security() {
  const query = useCall(getSecurity);
  return (
    <Page title="Sicherheit" back={{ to: routes.profile, label: texts.profile }} narrow>
      {privatePlace('security') ?? (
        <Loaded query={query} placeholder={<Skeleton className="h-dvh" />}>
          {({ passkeys, codes, logins }) => (
            <>
              <PasskeysSection passkeys={passkeys} />
              <CodesSection codes={codes} />
              <DevicesSection logins={logins} />
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

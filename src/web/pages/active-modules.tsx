import { PackageModules } from '../features/content/modules/package-modules';
import { ProgrammeModules } from '../features/content/modules/programme-modules';
import { isAdministrator, useUser } from '../lib/session';
import { useSessionRefresh } from '../lib/session-refresh';
import { texts } from '../lib/texts';
import { Page } from '../ui/page';

function OwnModules() {
  useSessionRefresh();
  return (
    <Page title={texts.activeModules}>
      <PackageModules pack={useUser().pack} />
    </Page>
  );
}

export default function ActiveModules() {
  return isAdministrator(useUser()) ? <ProgrammeModules /> : <OwnModules />;
}

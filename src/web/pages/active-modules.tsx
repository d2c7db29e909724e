import { PackageModules } from '../features/content/modules/package-modules';
import { ProgrammeModules } from '../features/content/modules/programme-modules';
import { listPackages } from '../../contracts/content/catalog';
import { useCall } from '../lib/queries';
import { isAdministrator, useUser } from '../lib/session';
import { texts } from '../lib/texts';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

function OwnModules() {
  return (
    <Page title={texts.activeModules}>
      <Loaded query={useCall(listPackages)}>
        {(packages) => Object.values(packages).map((pack) => <PackageModules key={pack.id} pack={pack} />)}
      </Loaded>
    </Page>
  );
}

export default function ActiveModules() {
  return isAdministrator(useUser()) ? <ProgrammeModules /> : <OwnModules />;
}

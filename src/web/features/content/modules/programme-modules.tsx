import { Layers, Pencil } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { listPackages } from '../../../../contracts/content/catalog';
import { listProgrammes } from '../../../../contracts/content/programmes';
import { routes } from '../../../../common/paths';
import { useCall } from '../../../lib/queries';
import { texts } from '../../../lib/texts';
import { ButtonLink } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { EmptyState, Loaded } from '../../../ui/states';
import { ProgrammeLinks, programmeNamedBy } from '../programmes/programme-links';
import { PackageModules } from './package-modules';

/** "Aktive Module" as the coach sees it: one programme at a time, without what she has archived in it. */
export function ProgrammeModules() {
  const [params] = useSearchParams();
  const [programmes, packages] = [useCall(listProgrammes), useCall(listPackages)];
  const all = programmes.data ?? [];
  const open = programmeNamedBy(params.get('programm'), all);
  const search = open && all.length > 1 ? `programm=${open.id}` : '';
  const shown = Object.values(packages.data ?? {}).filter(
    ({ programmeId, archived }) => programmeId === open?.id && (open.archived || !archived),
  );
  const edit = (
    <ButtonLink to={{ pathname: routes.packages, search }} variant="filled" icon={Pencil}>
      Inhalte bearbeiten
    </ButtonLink>
  );
  return (
    <Page title={texts.activeModules} actions={edit}>
      {open && <ProgrammeLinks programmes={all} open={open} />}
      <Loaded<unknown> query={programmes.data ? packages : programmes}>
        {() =>
          shown.length > 0 ? (
            shown.map((pack) => <PackageModules key={pack.id} pack={pack} />)
          ) : (
            <EmptyState icon={Layers} title="Dieses Programm hat noch kein Paket" />
          )
        }
      </Loaded>
    </Page>
  );
}

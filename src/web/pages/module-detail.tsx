import { Pencil } from 'lucide-react';
import { Navigate, useLocation } from 'react-router';
import { getModule } from '../../contracts/content/catalog';
import { pathTo, routes } from '../../common/paths';
import { VideoPreviews } from '../features/content/modules/video-previews';
import { codeOf } from '../lib/api-error';
import { useCall } from '../lib/queries';
import { useRouteId } from '../lib/route-id';
import { isAdministrator, useUser } from '../lib/session';
import { texts } from '../lib/texts';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { ModuleIntroduction } from '../features/learning/course/module-introduction';

const toDashboard = <Navigate to={routes.dashboard} replace />;

function Detail({ id }: { id: number }) {
  const query = useCall(getModule, { id });
  // Each package counts its own modules, so an unnamed one keeps the number under which it was opened.
  const { packageId, number } = (useLocation().state ?? {}) as { packageId?: number; number?: number };
  const edit = isAdministrator(useUser()) && (
    <ButtonLink to={`${pathTo.packageEditor('modul', id)}${packageId ? `&paket=${packageId}` : ''}`} icon={Pencil}>
      Modul bearbeiten
    </ButtonLink>
  );
  if (query.isError && codeOf(query.error) === 'not-found') return toDashboard;
  return (
    <Page title={texts.activeModules} back={{ to: routes.activeModules, label: 'Alle Module' }} actions={edit} narrow>
      <Loaded query={query}>
        {(module) => (
          <>
            {module.hasIntroduction && <ModuleIntroduction moduleId={id} />}
            <VideoPreviews module={{ ...module, number: number ?? module.number }} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

export default function ModuleDetail() {
  const id = useRouteId();
  return id ? <Detail id={id} /> : toDashboard;
}

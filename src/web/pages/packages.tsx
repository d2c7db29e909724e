import { listPackages } from '../../contracts/content/catalog';
import { listProgrammes } from '../../contracts/content/programmes';
import { EDITOR_TITLE, PackageEditor } from '../features/content/editor/package-editor';
import { useCall } from '../lib/queries';
import { Page } from '../ui/page';
import { FailedQuery, Skeleton } from '../ui/states';

export default function Packages() {
  const [packages, programmes] = [useCall(listPackages), useCall(listProgrammes)];
  if (packages.data && programmes.data)
    return <PackageEditor programmes={programmes.data} allPackages={Object.values(packages.data)} />;
  const failed = [packages, programmes].find(({ isError }) => isError);
  return <Page title={EDITOR_TITLE}>{failed ? <FailedQuery query={failed} /> : <Skeleton className="h-96" />}</Page>;
}

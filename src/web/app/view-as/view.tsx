import { EyeOff, RotateCw } from 'lucide-react';
import { pathTo } from '../../../common/paths';
import { ViewBar } from '../../features/office/view-as/view-bar';
import { useDocumentTitle } from '../../lib/document-title';
import { sessionStore } from '../../lib/session';
import { useStore } from '../../lib/store';
import { viewedId } from '../../lib/viewing';
import { Button, OutsideLink } from '../../ui/button';
import { EmptyState } from '../../ui/states';
import { AppRoutes } from '../routes';

function NoView({ failure }: { failure?: string }) {
  const title = failure ? 'Die Ansicht ließ sich nicht öffnen' : 'Die Ansicht ist beendet';
  useDocumentTitle(title);
  const actions = (
    <div className="flex flex-wrap justify-center gap-2.5">
      <OutsideLink variant="filled" href={pathTo.customer(viewedId)}>
        Zurück zu deiner Academy
      </OutsideLink>
      <Button icon={RotateCw} onClick={() => location.reload()}>
        Neu öffnen
      </Button>
    </div>
  );
  return (
    <main className="mx-auto max-w-xl p-4">
      <h1 className="sr-only">Kundenansicht</h1>
      <EmptyState icon={EyeOff} title={title} action={actions}>
        {failure ?? 'Sie gilt zwei Stunden, und nur solange du angemeldet bist.'}
      </EmptyState>
    </main>
  );
}

/** The customer's own pages beneath the bar, for as long as the server answers the view. */
export function View({ failure }: { failure?: string }) {
  const { user } = useStore(sessionStore);
  if (!user) return <NoView failure={failure} />;
  return (
    <>
      <ViewBar customer={user} />
      <AppRoutes />
    </>
  );
}

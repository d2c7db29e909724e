import { Hourglass, Search } from 'lucide-react';
import { getHome } from '../../contracts/office/dashboard';
import { routes } from '../../common/paths';
import { BonusBlocks } from '../features/learning/course/bonus-blocks';
import { ModuleBlocks } from '../features/learning/course/module-blocks';
import { ModuleShortcuts } from '../features/learning/course/module-shortcuts';
import { BookingBlock } from '../features/learning/home/booking';
import { homeIn } from '../features/learning/home/use-home';
import { RecordingsBlock } from '../features/learning/recordings/recordings-block';
import { hasOnlyVideos } from '../lib/lessons';
import { prefetchCall, useCall, type Prefetch } from '../lib/queries';
import { isAdministrator, useUser } from '../lib/session';
import { useSessionRefresh } from '../lib/session-refresh';
import { texts } from '../lib/texts';
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { EmptyState, Skeleton } from '../ui/states';

const noModules = (
  <EmptyState icon={Hourglass} title="Bald verfügbar">
    Die Module deines Pakets sind noch in Arbeit.
  </EmptyState>
);

const searchLink = (
  <ButtonLink to={routes.search} icon={Search}>
    <span className="max-sm:sr-only">Suchen</span>
  </ButtonLink>
);

/** @public `routes.tsx` looks it up by name. */
export const prefetch: Prefetch = () => [prefetchCall(getHome)];

export default function Modules() {
  useSessionRefresh();
  const user = useUser();
  const isCoach = isAdministrator(user);
  const home = useCall(getHome);
  return (
    <Page
      cover={user.pack.cover}
      title={texts.videoMaterials}
      lead={home.data && homeIn(home.data, user).videosText}
      smallAction={searchLink}
    >
      {home.isPending ? (
        <Skeleton className="h-dvh" />
      ) : (
        <>
          {isCoach && (
            <Notice>
              Für dich ist alles offen. Deine Kunden schalten{' '}
              {hasOnlyVideos(user.pack) ? 'ein Video nach dem' : 'eine Lektion nach der'} anderen frei.
            </Notice>
          )}
          <div className="grid gap-3 empty:hidden sm:grid-cols-[repeat(auto-fit,minmax(18rem,1fr))] sm:gap-5">
            {!isCoach && <ModuleShortcuts />}
            <RecordingsBlock />
          </div>
          <ModuleBlocks empty={noModules} />
          <BonusBlocks />
          <BookingBlock />
        </>
      )}
    </Page>
  );
}

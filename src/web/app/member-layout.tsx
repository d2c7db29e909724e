import { noop } from '@tanstack/react-query';
import { Suspense, useEffect, useRef } from 'react';
import { Outlet, useLocation } from 'react-router';
import { routes } from '../../common/paths';
import { getProgress } from '../../contracts/learning/progress';
import { getWorkbookUse } from '../../contracts/learning/workbook';
import { getHome } from '../../contracts/office/dashboard';
import { lazyComponent, lazyPart, usePreload } from '../lib/lazy';
import { prefetchCall, type Prefetch } from '../lib/queries';
import { useCameBack } from '../lib/remembered';
import { isAdministrator, useUser } from '../lib/session';
import { useSite, useSiteRefresh } from '../lib/site';
import { useStore } from '../lib/store';
import { uploadQueue } from '../lib/upload-state';
import { Logo } from '../ui/logo';
import { Modal } from '../ui/modal';
import { Skeleton } from '../ui/states';
import { mayOpen } from './assistant-routes';
import { BottomBar } from './bottom-bar';
import { ChosenProgramme } from './chosen-programme';
import { CrashBoundary } from './crash-boundary';
import { Header } from './header';
import { HomeScreenHint } from './home-screen/home-screen';
import { MainMenu } from './menu';
import { PublicLinks } from './public-links';
import { ScrollKeeper } from './scroll-keeper';
import { TabBar } from './tab-bar';
import { useWideScreen } from './wide-screen';
import { sweepDrafts } from '../lib/draft-store';
import { useOpeningAtMidnight } from '../features/learning/course/use-midnight';
import { SmallPlayerSlot } from '../features/learning/listening/small-player-slot';
import { OutboxStatus } from '../features/learning/outbox/outbox-status';
import { prepareForTravel } from '../features/learning/travel/reading';
import { addMessages } from '../lib/messages';
import { useCatchUp } from '../lib/catch-up';
import { watchSaved } from '../lib/saved/watch';
import { memberMessages } from '../lib/member-messages';

addMessages(memberMessages);
prepareForTravel();
watchSaved();

function useCoachMessages(): void {
  const isCoach = isAdministrator(useUser());
  useEffect(() => {
    if (isCoach) import('../lib/coach-messages').then(({ coachMessages }) => addMessages(coachMessages), noop);
  }, [isCoach]);
}

/** The start page must open offline before a worker has kept it. Waiting for a touch keeps it out of the first load. */
function useStartPageAhead(): void {
  const isCoach = isAdministrator(useUser());
  useEffect(() => {
    if (isCoach) return;
    const load = () => void (navigator.onLine && import('../pages/customer-dashboard').catch(noop));
    addEventListener('pointerdown', load, { once: true });
    return () => removeEventListener('pointerdown', load);
  }, [isCoach]);
}

const CoachOnly = lazyComponent(async () => (await import('./other-pages')).otherPages.CoachOnly());
const UploadTray = lazyPart(async () => (await import('../features/content/uploads/upload-tray')).default);

/**
 * Preloads the tray for administrators, because an upload may start offline. The dashboard skips that to stay small.
 */
function Uploads() {
  const hasUploads = useStore(uploadQueue).length > 0;
  const isOnDashboard = useLocation().pathname === routes.dashboard;
  usePreload(UploadTray, isAdministrator(useUser()) && !isOnDashboard);
  return hasUploads && <UploadTray />;
}

/** Focuses `<main>` on each new page, so that a screen reader starts there. */
function useFocusOnNavigation() {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    if (!document.activeElement?.closest('[role=dialog]')) main.current?.focus({ preventScroll: true });
  }, [pathname]);
  return main;
}

/** @public `routes.tsx` looks it up by name. The calls fill the header, and say which tabs she has. */
export const prefetch: Prefetch = (user) =>
  isAdministrator(user)
    ? []
    : [prefetchCall(getProgress), prefetchCall(getHome), ...(user.hasExercises ? [] : [prefetchCall(getWorkbookUse)])];

function Frame() {
  const user = useUser();
  const main = useFocusOnNavigation();
  const location = useLocation();
  const cameBack = useCameBack();

  const isWide = useWideScreen();
  useSiteRefresh();
  useCatchUp();
  useOpeningAtMidnight();
  usePreload(Modal);
  useCoachMessages();
  useStartPageAhead();
  useEffect(sweepDrafts, []);
  // Subscribing to the site renders the menu and the header again when the coach rewords a text.
  useSite();
  return (
    <div className="flex min-h-dvh">
      <a
        href="#inhalt"
        className="fixed top-2 left-2 z-50 rounded-control bg-card px-4 py-3 font-semibold not-focus:-translate-y-20 print:hidden"
      >
        Zum Inhalt springen
      </a>
      {isWide && (
        <aside aria-label="Seitenleiste" className="w-62 shrink-0 bg-nav print:hidden">
          <div className="sticky top-0 max-h-dvh overflow-y-auto px-3.5 pb-6">
            <div className="px-3 py-4">
              <Logo />
            </div>
            <MainMenu />
          </div>
        </aside>
      )}
      <div className="flex min-w-0 grow flex-col">
        <Header />
        <OutboxStatus />
        <main id="inhalt" ref={main} tabIndex={-1} className="mx-auto w-full max-w-360 grow gutter pt-5 pb-6 lg:pt-8">
          <CrashBoundary resetKey={location.pathname}>
            <Suspense fallback={<Skeleton className="h-dvh" />}>
              {mayOpen(user, location.pathname) ? <Outlet /> : <CoachOnly />}
            </Suspense>
          </CrashBoundary>
        </main>
        <footer className="mx-auto mb-[calc(var(--tray-height,0px)+var(--bar-height,0px))] w-full max-w-360 gutter pb-5 text-muted print:hidden">
          <PublicLinks label="Fußzeile" />
        </footer>
      </div>
      <BottomBar>
        <HomeScreenHint />
        <SmallPlayerSlot />
        {!isWide && <TabBar />}
      </BottomBar>
      <ScrollKeeper location={location} cameBack={cameBack} />
      <Uploads />
    </div>
  );
}

export default function MemberLayout() {
  return (
    <ChosenProgramme>
      <Frame />
    </ChosenProgramme>
  );
}

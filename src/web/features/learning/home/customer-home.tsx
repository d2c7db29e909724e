import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { getHome, type Home } from '../../../../contracts/office/dashboard';
import { routes } from '../../../../common/paths';
import { includes } from '../../../lib/programmes';
import { useCall } from '../../../lib/queries';
import { useUser } from '../../../lib/session';
import { texts } from '../../../lib/texts';
import { ButtonLink } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { Loaded, Skeleton } from '../../../ui/states';
import { BookingCard } from './booking-card';
import { ComingGroupNotice } from './coming-group-notice';
import { HeldPackageNotice } from './held-package-notice';
import { HomeLinks } from './home-links';
import { NewsCard } from './news-card';
import { NoAccess } from './no-access';
import { PackageCard } from './package-card';
import { homeIn } from './use-home';
import { EndingLinks } from '../ending/ending-links';
import { WeekCard } from './week-card';
import { WelcomeCard } from './welcome-card';

interface CustomerHomeProps {
  nextVideo: ReactNode;
  nextCall: (home: Home) => ReactNode;
  checkIns: ReactNode;
  journey: ReactNode;
}

export function CustomerHome({ nextVideo, nextCall, checkIns, journey }: CustomerHomeProps) {
  const user = useUser();
  const { firstname, lastname, barrier, hasOnlyPackage } = user;
  const query = useCall(getHome);
  const title = firstname ? `Schön, dass du da bist, ${firstname}.` : 'Schön, dass du da bist.';
  const packageCard = (
    <PackageCard action={!hasOnlyPackage && <ButtonLink to={routes.upgrade}>{texts.changePackage}</ButtonLink>} />
  );

  const welcome = query.data?.welcomeVideo && <WelcomeCard video={query.data.welcomeVideo} />;
  const isNew = !Object.values(user.progress).includes('completed');

  const newsAndWeek = query.data && (
    <div className="grid gap-4 empty:hidden sm:gap-5 md:auto-cols-fr md:grid-flow-col">
      <NewsCard />
      <WeekCard home={query.data} />
    </div>
  );

  if (barrier) {
    return (
      <Page title={title} tabTitle={texts.dashboard}>
        <NoAccess barrier={barrier} />
        <EndingLinks />
        {barrier === 'not-started' && welcome}
        {newsAndWeek}
        <HeldPackageNotice />
        {barrier !== 'refunded' && <div className="grid md:grid-cols-2">{packageCard}</div>}
      </Page>
    );
  }

  // The welcome text and the news can have any length, so all else waits for them. With the key the heading is drawn
  // anew in its place, and does not shift there.
  return (
    <Page
      key={String(query.isPending)}
      title={title}
      tabTitle={texts.dashboard}
      lead={query.data && homeIn(query.data, user).welcomeText}
    >
      {/* On a phone her next step comes first, and the greeting follows her week. */}
      <div className="flex flex-col gap-4 max-md:-order-1 max-md:mb-2 sm:gap-5">
        {query.isPending ? (
          <Skeleton className="h-dvh" />
        ) : (
          <>
            <HeldPackageNotice />
            <ComingGroupNotice />
            {isNew && welcome}
            {nextVideo}
            {newsAndWeek}
          </>
        )}
      </div>
      <EndingLinks />
      <Loaded query={query} placeholder={null}>
        {(home) => (
          <>
            {!firstname && !lastname && (
              <Notice>
                Wie dürfen wir dich ansprechen? Trag deinen Namen ein
                {includes(user, 'welcomePackage') && ', und für dein Willkommenspaket auch deine Postadresse'}.{' '}
                <Link to={routes.profile}>Zum Profil</Link>
              </Notice>
            )}
            {home.hasCheckIns && (
              <div className="grid gap-4 sm:gap-5 md:auto-cols-fr md:grid-flow-col">
                {nextCall(home)}
                <div className="grid min-w-0 gap-4 empty:hidden sm:gap-5">{checkIns}</div>
              </div>
            )}
            <div className="grid gap-4 sm:gap-5 md:max-xl:grid-cols-2 md:max-xl:*:first:nth-last-3:col-span-2 xl:auto-cols-fr xl:grid-flow-col">
              {!home.hasCheckIns && nextCall(home)}
              <BookingCard home={homeIn(home, user)} />
              {packageCard}
            </div>
            {journey}
            {!isNew && welcome}
            <HomeLinks home={homeIn(home, user)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

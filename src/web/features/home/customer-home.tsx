import type { ReactNode } from 'react';
import { getHome } from '../../../contracts/dashboard';
import { routes } from '../../../contracts/paths';
import { texts } from '../../../contracts/texts';
import { useCall } from '../../lib/queries';
import { useUser } from '../../lib/session';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { Loaded, Skeleton } from '../../ui/states';
import { BookingCard } from './booking';
import { HomeLinks } from './home-links';
import { NextCallCard } from './next-call-card';
import { PackageCard } from './package-card';

export function CustomerHome({ nextVideo, journey }: { nextVideo: ReactNode; journey: ReactNode }) {
  const { firstname } = useUser();
  const query = useCall(getHome);
  const title = firstname ? `Schön, dass du da bist, ${firstname}.` : 'Schön, dass du da bist.';

  // The welcome text may be of any length, so all below it waits for it rather than jump.
  return (
    <Page title={title} tabTitle={texts.dashboard} lead={query.data?.welcomeText}>
      {!query.isPending && nextVideo}
      <Loaded query={query} placeholder={<Skeleton className="h-dvh" />}>
        {(home) => (
          <>
            <div className="grid gap-4 sm:gap-5 md:grid-cols-3">
              <NextCallCard home={home} />
              <BookingCard home={home} />
              <PackageCard action={<ButtonLink to={routes.upgrade}>{texts.changePackage}</ButtonLink>} />
            </div>
            {journey}
            <HomeLinks home={home} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

import { getAcademyStatus, getHome } from '../../contracts/dashboard';
import { routes } from '../../contracts/paths';
import { texts } from '../../contracts/texts';
import { ContinueCard } from '../features/course/continue-card';
import { Journey } from '../features/course/journey';
import { CustomerHome } from '../features/home/customer-home';
import { NextCallCard } from '../features/home/next-call-card';
import { ContentSummary } from '../features/overview/content-summary';
import { FirstSteps } from '../features/overview/first-steps';
import { MailNotice } from '../features/overview/mail-notice';
import { Tiles } from '../features/overview/tiles';
import { useCall } from '../lib/queries';
import { isAdministrator, useUser } from '../lib/session';
import { useSessionRefresh } from '../lib/session-refresh';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { Loaded, Skeleton } from '../ui/states';

function AdministratorDashboard() {
  const home = useCall(getHome);
  const recordings = <ButtonLink to={routes.recordings}>Aufzeichnungen</ButtonLink>;
  return (
    <Page title={texts.dashboard}>
      <Tiles />
      <Loaded query={useCall(getAcademyStatus)}>
        {({ checklist }) => (
          <>
            <MailNotice />
            <FirstSteps checklist={checklist} />
            <div className="grid gap-4 sm:gap-5 md:grid-cols-[3fr_2fr]">
              <ContentSummary />
              <Loaded query={home} placeholder={<Skeleton className="h-75" />}>
                {(data) => <NextCallCard home={data} moreActions={recordings} />}
              </Loaded>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

export default function Dashboard() {
  useSessionRefresh();
  if (isAdministrator(useUser())) return <AdministratorDashboard />;
  return <CustomerHome nextVideo={<ContinueCard />} journey={<Journey />} />;
}

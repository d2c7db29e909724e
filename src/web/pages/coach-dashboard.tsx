import { useDeferredValue, useState } from 'react';
import { listTodaysAppointments } from '../../contracts/coaching/appointments';
import { getAcademyStatus, getOverview } from '../../contracts/office/dashboard';
import { getToday, type Need, type Today } from '../../contracts/office/needs';
import { NextCallToday, TodaysCalls } from '../features/coaching/appointments/todays-calls';
import { TopicsCard } from '../features/coaching/group-calls/topics-card';
import { ContentSummary } from '../features/office/overview/content-summary';
import { FirstSteps } from '../features/office/overview/first-steps';
import { MailNotice } from '../features/office/overview/mail-notice';
import { Needs, type RowsToWrite } from '../features/office/overview/needs';
import { CustomersPerModuleChart } from '../features/office/overview/customers-per-module-chart';
import { ProgrammeCounts, Tiles } from '../features/office/overview/tiles';
import { EndingNewsNotice } from '../features/learning/ending/ending-news';
import { Alerts } from '../features/operations/alerts';
import { WaitingOrdersNotice } from '../features/sales/waiting-orders-notice';
import { PolishOffer } from '../features/site/wording/polish-offer';
import { prefetchCall, useCall, type Prefetch } from '../lib/queries';
import { useIsAssistant } from '../lib/session';
import { useSessionRefresh } from '../lib/session-refresh';
import { texts } from '../lib/texts';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { listAlerts } from '../../contracts/operations/alerts';
import { NeedAction, RowsComposer, TermForm } from './coach-dashboard/need-popups';

/** @public `routes.tsx` looks it up by name. */
export const prefetch: Prefetch = () => [
  prefetchCall(getOverview),
  prefetchCall(getAcademyStatus),
  prefetchCall(getToday),
  prefetchCall(listTodaysAppointments),
  prefetchCall(listAlerts),
];

export default function CoachDashboard() {
  useSessionRefresh();
  const isCoach = !useIsAssistant();
  const status = useCall(getAcademyStatus);
  const query = useCall(getToday);
  const trouble = useCall(listAlerts, undefined, { enabled: isCoach }).data;
  // Cards below a phone's fold are rendered one frame later, to keep each layout short.
  const belowFold = useDeferredValue<Today | null | undefined>(query.data, null);
  const [activeNeed, setActiveNeed] = useState<Need>();
  const [extending, setExtending] = useState<Need['customer']>();
  const [writing, setWriting] = useState<RowsToWrite>();
  const firstSteps = status.data && isCoach && (
    <FirstSteps
      checklist={status.data.checklist}
      serverState={status.data.mail.serverState}
      offer={<PolishOffer isOn={status.data.polishedGerman} />}
    />
  );
  // Only what is urgent may push her list off the first screen. All else stands beside it, or below it on a phone.
  const isUrgent = trouble?.alerts.some(({ urgent }) => urgent);
  const alerts = trouble && trouble.alerts.length > 0 && <Alerts {...trouble} />;
  const notices = status.data && (
    <div className="col-span-full flex min-w-0 flex-col gap-3 empty:hidden">
      {!trouble?.alerts.some(({ kind }) => kind === 'mail') && <MailNotice />}
      <WaitingOrdersNotice count={status.data.waitingOrders} />
      {status.data.endings && <EndingNewsNotice news={status.data.endings} />}
      {!isUrgent && alerts}
    </div>
  );

  return (
    <Page title={texts.dashboard}>
      {isUrgent && alerts}
      <Tiles />
      {status.data?.checklist.customer && <NextCallToday />}
      <Loaded query={status}>
        {({ checklist }) => (
          <>
            {!checklist.customer && firstSteps}
            {!checklist.customer && notices}
            {checklist.customer && (
              <Loaded query={query}>
                {(today) => (
                  <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-[3fr_2fr]">
                    <Needs
                      today={today}
                      onAct={setActiveNeed}
                      onExtend={setExtending}
                      onWrite={isCoach ? setWriting : undefined}
                    />
                    <div className="grid min-w-0 gap-4 below-the-fold sm:gap-5 md:max-xl:grid-cols-2">
                      <TodaysCalls />
                      {notices}
                      <ProgrammeCounts />
                      {isCoach && belowFold && <CustomersPerModuleChart {...belowFold} />}
                      {isCoach && belowFold && <TopicsCard call={belowFold.soonerCall ?? belowFold.nextCall} />}
                    </div>
                  </div>
                )}
              </Loaded>
            )}
            {checklist.customer && belowFold && firstSteps}
            {isCoach && belowFold && <ContentSummary packages={belowFold.packages} />}
          </>
        )}
      </Loaded>
      {activeNeed && <NeedAction need={activeNeed} onClose={() => setActiveNeed(undefined)} />}
      {extending && <TermForm customer={extending} onClose={() => setExtending(undefined)} />}
      {writing && <RowsComposer {...writing} onClose={() => setWriting(undefined)} />}
    </Page>
  );
}

import { getHome } from '../../contracts/office/dashboard';
import { getSchedule, type Schedule } from '../../contracts/coaching/group-calls';
import { CalendarCard } from '../features/coaching/group-calls/calendar-link';
import { CallActions } from '../features/coaching/group-calls/call-changes';
import { CallList } from '../features/coaching/group-calls/call-list';
import { GroupCallTabs } from '../features/coaching/group-calls/group-call-tabs';
import { useMailOffer } from '../features/coaching/group-calls/mail-offer';
import { mergedCalls } from '../features/coaching/group-calls/merged-calls';
import { NextCallCard } from '../features/coaching/group-calls/next-call-card';
import { OwnSchedule } from '../features/coaching/group-calls/own-schedule';
import { RuleCard } from '../features/coaching/group-calls/rule-card';
import { SeriesCard } from '../features/coaching/group-calls/series-card';
import { useCall } from '../lib/queries';
import { isAdministrator, useUser } from '../lib/session';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

function CoachSchedule({ schedule }: { schedule: Schedule }) {
  const { offerMail, composer } = useMailOffer();
  const { upcoming, past } = mergedCalls(schedule);
  return (
    <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-[2fr_1fr]">
      <div className="flex min-w-0 flex-col gap-4 sm:gap-5">
        <CallList
          title="Nächste Calls"
          calls={upcoming}
          actions={(call) => <CallActions call={call} onChanged={offerMail} />}
        />
        <CallList title="Themen früherer Calls" calls={past} />
      </div>
      <div className="grid min-w-0 gap-4 sm:gap-5">
        <RuleCard rule={schedule.rule} onChanged={offerMail} />
        <SeriesCard all={schedule.series} onChanged={offerMail} />
        <CalendarCard />
      </div>
      {composer}
    </div>
  );
}

function CustomerSchedule() {
  const schedule = useCall(getSchedule);
  const home = useCall(getHome);
  return (
    <>
      {/* With no network she may lack the schedule, while her start page still knows the next call. */}
      {schedule.isError && !schedule.data && home.data && <NextCallCard home={home.data} prominent />}
      <Loaded query={schedule}>
        {(calls) => <Loaded query={home}>{(data) => <OwnSchedule schedule={calls} home={data} />}</Loaded>}
      </Loaded>
    </>
  );
}

function LoadedCoachSchedule() {
  return <Loaded query={useCall(getSchedule)}>{(schedule) => <CoachSchedule schedule={schedule} />}</Loaded>;
}

export default function GroupCalls() {
  const isCoach = isAdministrator(useUser());
  return (
    <Page title={isCoach ? 'Gruppencalls' : 'Termine'} narrow={!isCoach}>
      <GroupCallTabs />
      {isCoach ? <LoadedCoachSchedule /> : <CustomerSchedule />}
    </Page>
  );
}

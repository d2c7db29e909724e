import { CalendarOff } from 'lucide-react';
import type { Schedule } from '../../../../contracts/coaching/group-calls';
import type { Benefits, Home } from '../../../../contracts/office/dashboard';
import { comingCalls } from '../../../lib/one-to-one';
import { programmesOf } from '../../../lib/programmes';
import { useUser } from '../../../lib/session';
import { EmptyState } from '../../../ui/states';
import { OwnOneToOnes } from '../one-to-one/own-one-to-ones';
import { CalendarCard } from './calendar-link';
import { CallList } from './call-list';
import { mergedCalls } from './merged-calls';
import { CallRowAction, NextCallCard } from './next-call-card';

/** Her open programmes that have one-to-one calls. */
function useOneToOnes(home: Home): { id: number; programmeName?: string; benefits: Benefits }[] {
  return programmesOf(useUser()).flatMap(({ pack: { programmeId: id }, barrier, programmeName }) => {
    const benefits = home.otherProgrammes?.find(({ programmeId }) => programmeId === id) ?? home;
    return !barrier && benefits.oneToOneCalls.length > 0 ? [{ id, programmeName, benefits }] : [];
  });
}

/** All of a customer's group calls, events and one-to-one calls. */
export function OwnSchedule({ schedule, home }: { schedule: Schedule; home: Home }) {
  const { upcoming } = mergedCalls(schedule);
  const programmes = useOneToOnes(home);
  if (upcoming.length + programmes.length === 0)
    return <EmptyState icon={CalendarOff} title="Für dich stehen gerade keine Calls an" />;

  const booked = programmes.flatMap(({ benefits }) =>
    comingCalls(benefits.oneToOneCalls).map(({ startsAt }) => startsAt),
  );
  const oneToOnes = programmes.map(({ id, programmeName, benefits }) => (
    <OwnOneToOnes
      key={id}
      programmeId={id}
      benefits={benefits}
      programmeName={programmes.length > 1 ? programmeName : undefined}
    />
  ));
  const nextGroupCall = home.ownCalls?.next?.startsAt;
  const oneToOneComesFirst = !nextGroupCall || booked.some((time) => time < nextGroupCall);
  // With the weekly call alone, the card's button reaches every call that matters.
  const hasSeries = upcoming.some(({ series }) => series);
  return (
    <>
      {oneToOneComesFirst && oneToOnes}
      <NextCallCard home={home} prominent />
      {!oneToOneComesFirst && oneToOnes}
      <CallList
        title="Nächste Calls"
        calls={upcoming}
        oneToOneTimes={booked}
        actions={(call) => hasSeries && <CallRowAction call={call} meetingUrl={home.meetingUrl} />}
      />
      <CalendarCard />
    </>
  );
}

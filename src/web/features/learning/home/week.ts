import { addDays, dayOf } from '../../../../common/days';
import { formatCallTime } from '../../../../common/german';
import { PROGRAMME_PARAMETER, routes } from '../../../../common/paths';
import type { GroupCall } from '../../../../contracts/coaching/group-calls';
import type { ProgrammeView } from '../../../../contracts/learning/session';
import type { Home } from '../../../../contracts/office/dashboard';
import { formatLocalTime } from '../../../ui/local-time';
import { comingCalls } from '../../../lib/one-to-one';
import { modulePlace } from '../../../lib/titles';
import { moduleNote } from './module-note';

export interface WeekEntry {
  day: string;
  /** Absent for a module, which opens at midnight. */
  startsAt?: string;
  title: string;
  note?: string;
  to?: string;
}

/** A daily challenge would otherwise fill her week. */
const MOST_OPENINGS = 2;

const appointment = (name: string, startsAt: string, note?: string): WeekEntry => ({
  day: dayOf(startsAt),
  startsAt,
  title: `${name}, ${formatCallTime(startsAt)}\u00a0Uhr`,
  note,
  to: routes.groupCalls,
});

function noteOn({ state, startsAt, topicsDueAt }: GroupCall, now: number): string {
  if (state === 'cancelled') return 'Fällt aus';
  if (Date.parse(startsAt) <= now) return 'Läuft gerade';
  const topics = Date.parse(topicsDueAt) >= now && `Themen bis ${formatLocalTime(topicsDueAt)}`;
  return [state === 'moved' && 'Verschoben', topics].filter(Boolean).join(' · ');
}

function openingsIn(programme: ProgrammeView): WeekEntry[] {
  const { pack, opensOn, barrier } = programme;
  return pack.modules.flatMap((module) => {
    const day = !barrier && opensOn?.[module.id];
    return day ? { day, title: `${modulePlace(module)} öffnet sich`, note: moduleNote(module, programme) } : [];
  });
}

const byTime = (a: WeekEntry, b: WeekEntry) => (a.startsAt ?? '').localeCompare(b.startsAt ?? '');
const inOrder = (entries: WeekEntry[]) => entries.sort((a, b) => a.day.localeCompare(b.day) || byTime(a, b));

/** Today and the next seven days. It goes by the device's clock, because with no network `home` may be days old. */
export function weekOf(home: Home, programmes: ProgrammeView[], coachName: string, now: number): WeekEntry[] {
  const today = dayOf(now);
  const isInWeek = ({ day }: WeekEntry) => day >= today && day <= addDays(today, 7);
  const calls = (home.weekOfCalls ?? [])
    .filter(({ endsAt }) => Date.parse(endsAt) > now)
    .map((call) => appointment(call.series?.title ?? 'Gruppencall', call.startsAt, noteOn(call, now)));
  const others = home.otherProgrammes ?? [];
  const main = programmes.find(({ pack }) => !others.some(({ programmeId }) => programmeId === pack.programmeId));
  const oneToOnes = [{ ...home, programmeId: others.length > 0 && main?.pack.programmeId }, ...others].flatMap(
    ({ oneToOneCalls, programmeId }) =>
      comingCalls(oneToOneCalls, now).map(({ startsAt, changeableUntil }) => ({
        ...appointment(`1:1-Call mit ${coachName}`, startsAt),
        // The booking page stays open while she has no access, so that she can still cancel.
        ...(changeableUntil && { to: routes.booking + (programmeId ? `?${PROGRAMME_PARAMETER}=${programmeId}` : '') }),
      })),
  );
  const openings = programmes.flatMap((each) => inOrder(openingsIn(each).filter(isInWeek)).slice(0, MOST_OPENINGS));
  return inOrder([...calls, ...oneToOnes.filter(isInWeek), ...openings]);
}

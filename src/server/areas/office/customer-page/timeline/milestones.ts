import { dayOf, laterDay } from '../../../../../common/days';
import { fullName } from '../../../../../common/german';
import type { ShownEnrolment } from '../../../../../contracts/membership/enrolments';
import type { TimelineEntry } from '../../../../../contracts/office/timeline';
import { isoTime } from '../../../../platform/clock';
import type { Db, Row } from '../../../../platform/db/schema';
import { timeAt } from '../../../../platform/wall-clock';
import { excerptOf } from '../../../coaching/threads/reading';
import { readFinishesOf } from '../../../learning/ending/finishers';
import type { Member } from '../../../membership/members';
import type { Rules } from '../../../membership/model';
import { nameOfProgramme } from '../../../membership/names';
import { presentEnrolments } from '../../../membership/present';
import { moduleEntries } from './modules';

/** Of most milestones only the day is known. These times put them in their natural order on it. */
const TIMES = { start: '00:00', parcel: '00:01', end: '23:59' };
const onDay = (date: string, event: keyof typeof TIMES) => isoTime(timeAt({ date, time: TIMES[event] }));

/** The package with which a term began, since she may have changed it later. */
function firstPackageOf({ grants, term, packageName }: ShownEnrolment): string {
  const firstDay = laterDay(term.start, grants[0]?.grantedOn ?? '');
  const early = grants.filter(({ grantedOn }) => grantedOn <= firstDay);
  return early.length < grants.length ? (early.at(-1)?.packageName ?? packageName) : packageName;
}

const termEntries = (member: Member, rules: Rules): TimelineEntry[] =>
  presentEnrolments(member, rules).flatMap((enrolment) => {
    const { id, programmeId, packageName, term } = enrolment;
    const entry = (event: 'start' | 'end', title: string): TimelineEntry => ({
      key: `term-${event}-${id}`,
      kind: event === 'start' ? 'start' : 'ending',
      at: onDay(term[event], event),
      title,
      detail: event === 'start' ? firstPackageOf(enrolment) : packageName,
      programmeId,
    });
    if (term.start > rules.today) return [];
    return [entry('start', 'Gestartet'), ...(term.daysLeft < 0 ? [entry('end', 'Laufzeit zu Ende')] : [])];
  });

async function parcelEntries(db: Db, member: Member): Promise<TimelineEntry[]> {
  if (!member.welcome_package_sent_on) return [];
  const sender = await db
    .selectFrom('users')
    .select(['firstname', 'lastname', 'username'])
    .where('id', '=', member.welcome_package_sent_by ?? 0)
    .executeTakeFirst();
  const at = onDay(member.welcome_package_sent_on, 'parcel');
  const detail = sender && `von ${fullName(sender)}`;
  return [{ key: 'parcel', kind: 'parcel', at, title: 'Willkommenspaket verschickt', detail }];
}

/** A finish stands just above the module that she completed on its day. */
async function finishEntries(db: Db, member: Member, modules: TimelineEntry[]): Promise<TimelineEntry[]> {
  return (await readFinishesOf(db, member)).flatMap(({ programmeId, programmeName, finishedOn }) => {
    if (!finishedOn) return [];
    const last = modules.findLast((each) => each.programmeId === programmeId && dayOf(each.at) === finishedOn);
    const at = last ? isoTime(Date.parse(last.at) + 1) : onDay(finishedOn, 'end');
    const title = 'Alle Lektionen abgeschlossen';
    return { key: `finish-${programmeId}`, kind: 'finish', at, title, detail: programmeName, programmeId };
  });
}

export async function milestoneEntries(db: Db, member: Member, rules: Rules): Promise<TimelineEntry[]> {
  const modules = await moduleEntries(db, member);
  const inProgrammes = [...termEntries(member, rules), ...modules];
  const withProgramme = ({ detail, ...entry }: TimelineEntry): TimelineEntry => ({
    ...entry,
    detail: [nameOfProgramme(rules.catalog, entry.programmeId ?? 0), detail].filter(Boolean).join(' · '),
  });
  return [
    ...(member.elsewhere.length > 0 ? inProgrammes.map(withProgramme) : inProgrammes),
    ...(await finishEntries(db, member, modules)),
    ...(await parcelEntries(db, member)),
  ];
}

/** An imported call has no date, and so no place in a timeline. */
export const callEntries = (member: Member, calls: Row<'one_to_one_calls'>[], withTopics: boolean): TimelineEntry[] =>
  calls
    .filter(({ held, undated }) => held && !undated)
    .map(({ id, starts_at, topic, enrolment_id }) => ({
      key: `call-${id}`,
      kind: 'call',
      at: isoTime(starts_at),
      title: '1:1-Call stattgefunden',
      quote: withTopics ? excerptOf(topic) : undefined,
      programmeId: member.enrolments.find((each) => each.id === enrolment_id)?.programme_id,
    }));

import { formatCallDay } from '../../../../../common/german';
import type { Output } from '../../../../../contracts/contract';
import type { getTimeline, TimelineEntry } from '../../../../../contracts/office/timeline';
import { isoTime } from '../../../../platform/clock';
import type { Db, Row, User } from '../../../../platform/db/schema';
import { isAssistant } from '../../../../platform/roles';
import { customerById } from '../../../accounts/accounts';
import { readRequests, requestsFor } from '../../../coaching/requests/requests';
import { readMember, readRules } from '../../../membership/members';
import { presentCoachNote, readCoachNotes } from '../notes';
import { requestEntries, shareEntries, topicEntries } from './conversations';
import { callEntries, milestoneEntries } from './milestones';
import { orderEntries } from './orders';

const PAGE_SIZE = 20;

function noteEntry(note: Row<'coach_notes'>, calls: Row<'one_to_one_calls'>[]): TimelineEntry {
  const call = calls.find(({ id }) => id === note.call_id);
  const startsAt = call?.starts_at ?? note.call_starts_at;
  const day = startsAt === null ? '' : ` am ${formatCallDay(startsAt)}`;
  return {
    key: `note-${note.id}`,
    kind: 'note',
    at: isoTime(note.created_at),
    title: note.call_id === null ? 'Deine Notiz' : `Deine Notiz zum ${call ? 'Call' : 'abgesagten Call'}${day}`,
    note: presentCoachNote(note),
  };
}

async function readEntries(db: Db, id: number, reader: User, now: number): Promise<TimelineEntry[]> {
  const member = await readMember(db, await customerById(db, id), now);
  const rules = await readRules(db, now);
  const calls = await db.selectFrom('one_to_one_calls').selectAll().where('user_id', '=', id).execute();
  const requests = await readRequests(db, requestsFor(db, reader).where('user_id', '=', id), now);
  const isCoach = !isAssistant(reader);
  const forBoth = [
    ...(await milestoneEntries(db, member, rules)),
    ...callEntries(member, calls, isCoach),
    ...requests.flatMap((request) => requestEntries(request, isCoach)),
  ];
  if (!isCoach) return forBoth;
  return [
    ...forBoth,
    ...(await topicEntries(db, id)),
    ...(await orderEntries(db, member)),
    ...(await readCoachNotes(db, id)).map((note) => noteEntry(note, calls)),
    ...(await shareEntries(db, id)),
  ];
}

/** It sorts as text, and stays a valid `before` when its entry is gone. Of one moment, the higher id comes first. */
const placeOf = ({ at, key }: TimelineEntry) => `${at} ${key.replace(/\d+/g, (id) => id.padStart(10, '0'))}`;

/** Nothing stores the timeline, so it holds no copy of what was deleted or taken back. */
export async function readTimeline(
  db: Db,
  { id, before, reader }: { id: number; before: string | undefined; reader: User },
  now: number,
): Promise<Output<typeof getTimeline>> {
  const older = (await readEntries(db, id, reader, now))
    .map((entry) => ({ entry, place: placeOf(entry) }))
    .filter(({ place }) => before === undefined || place < before)
    .sort((a, b) => (a.place < b.place ? 1 : -1));
  const page = older.slice(0, PAGE_SIZE);
  return { entries: page.map(({ entry }) => entry), next: older.length > PAGE_SIZE ? page.at(-1)?.place : undefined };
}

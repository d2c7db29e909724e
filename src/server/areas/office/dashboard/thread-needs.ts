import { counted } from '../../../../common/amounts';
import { groupBy } from '../../../../common/group-by';
import type { WaitingReason } from '../../../../contracts/coaching/threads';
import type { Db } from '../../../platform/db/schema';
import { longestWaitingFirst, waitingThreads } from '../../coaching/threads/inbox';
import { waitingFor, type NeedDraft } from './needs';

function describe(reasons: (WaitingReason | null)[]): string {
  const count = (reason: WaitingReason) => reasons.filter((each) => each === reason).length;
  const answers = (number: number) => (number === 1 ? 'eine Antwort' : counted(number, 'Antwort', 'Antworten'));
  const deeds = [
    count('message') > 0 && 'dir geschrieben',
    count('shared') > 0 && `${answers(count('shared'))} geteilt`,
    count('changed') > 0 && `${answers(count('changed'))} geändert`,
  ];
  return `Hat ${new Intl.ListFormat('de').format(deeds.filter((deed) => deed !== false))}`;
}

/** One row for each customer whose conversations wait, however many they are. */
export async function readThreadNeeds(db: Db, now: number): Promise<{ need: NeedDraft; userId: number }[]> {
  const waiting = longestWaitingFirst(waitingThreads(db)).select(['id', 'user_id', 'waiting_for', 'active_at']);
  return [...groupBy(await waiting.execute(), ({ user_id }) => user_id)].flatMap(([userId, threads]) => {
    const [first] = threads;
    if (!first) return [];
    const reasons = threads.map(({ waiting_for }) => waiting_for);
    const need: NeedDraft = {
      kind: 'thread',
      occasion: threads.at(-1)?.active_at,
      order: first.active_at,
      threadId: first.id,
      reason: () => `${describe(reasons)}, wartet seit ${waitingFor(now - first.active_at)}`,
    };
    return { need, userId };
  });
}

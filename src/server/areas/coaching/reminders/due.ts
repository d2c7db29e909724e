import type { GroupCall } from '../../../../contracts/coaching/group-calls';
import { reminderKinds, type ReminderKind } from '../../../../contracts/coaching/reminders';
import { isEndingSoon } from '../../../../contracts/membership/term';
import { isAdministrator } from '../../../platform/roles';
import { rememberedDayOf } from '../../../platform/wall-clock';
import { inactiveSince, isUnderWay } from '../../membership/activity';
import { accessesOf } from '../../membership/audience';
import { memberIn, type Member } from '../../membership/members';
import { programmeMark } from '../../membership/names';

export interface Reminder {
  kind: ReminderKind;
  /**
   * Identifies the reminder by the fact that it states, such as the call's start. When that fact changes, a queued mail
   * is dropped and a new one is due.
   */
  occasion: string;
  /** The call that a reminder of a call is about. */
  call?: GroupCall;
}

function remindersIn(user: Member, today: string) {
  const occasions: Partial<Record<ReminderKind, string | false>> = {
    inactivity: inactiveSince(user, user.last_active_at, today) && rememberedDayOf(user.last_active_at ?? 0),
    'term-end': isEndingSoon(user.term) && user.term.end + programmeMark(user.programmeId),
  };
  return reminderKinds.flatMap((kind) =>
    occasions[kind] ? { kind, occasion: `${kind}:${occasions[kind]}`, user } : [],
  );
}

/**
 * The reminders other than those of calls that apply to a customer now, whether or not they have been sent already. Each
 * has her as she is in its programme. Several programmes can lead to the same reminder of her absence.
 */
export function remindersFor(user: Member, today: string): (Reminder & { user: Member })[] {
  if (isAdministrator(user)) return [];
  return accessesOf(user)
    .filter((access) => isUnderWay(access, today))
    .flatMap(({ programmeId }) => remindersIn(memberIn(user, programmeId), today));
}

/** Whether both tell of the end of a term in the same programme. */
export const isSameEnding = (a: string, b: string): boolean =>
  [a, b].every((occasion) => occasion.startsWith('term-end')) && a.split('@')[1] === b.split('@')[1];

import type { GroupCall } from '../../../../contracts/coaching/group-calls';
import { reminderKinds, type ReminderKind } from '../../../../contracts/coaching/reminders';
import { isEndingSoon } from '../../../../contracts/membership/term';
import { isAdministrator } from '../../../platform/roles';
import { rememberedDayOf } from '../../../platform/wall-clock';
import { inactiveSince, isUnderWay } from '../../membership/activity';
import type { Member } from '../../membership/members';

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

/** The reminders other than those of calls that apply to a customer now, whether or not they have been sent already. */
export function remindersFor(user: Member, today: string): Reminder[] {
  if (isAdministrator(user) || !isUnderWay(user, today)) return [];

  const occasions: Partial<Record<ReminderKind, string | false>> = {
    inactivity: inactiveSince(user, user.last_active_at, today) && rememberedDayOf(user.last_active_at ?? 0),
    'term-end': isEndingSoon(user.term) && user.term.end,
  };
  return reminderKinds.flatMap((kind) => (occasions[kind] ? { kind, occasion: `${kind}:${occasions[kind]}` } : []));
}

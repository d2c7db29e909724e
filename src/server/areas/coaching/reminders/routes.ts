import {
  chooseReminder,
  getLinkedReminder,
  listReminders,
  resubscribe,
  unsubscribe,
  type UnwantedKind,
} from '../../../../contracts/coaching/reminders';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { accessesOf } from '../../membership/audience';
import { callingMember } from '../../membership/members';
import { isMeantForSomeCall } from '../group-calls/attendance';
import { switchedOnKinds } from './reminders';
import { readUnsubscribeToken } from './unsubscribe';
import { hasSignedUp } from '../mailings/unsubscribing';

export function reminderRoutes(services: Services): Route[] {
  const { db } = services;

  async function choose(userId: number, kind: UnwantedKind, wanted: boolean): Promise<void> {
    if (wanted)
      await db.deleteFrom('unwanted_reminders').where('user_id', '=', userId).where('kind', '=', kind).execute();
    else
      await db
        .insertInto('unwanted_reminders')
        .values({ user_id: userId, kind })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }

  async function unwantedBy(userId: number): Promise<UnwantedKind[]> {
    const rows = await db.selectFrom('unwanted_reminders').select('kind').where('user_id', '=', userId).execute();
    return rows.map(({ kind }) => kind);
  }

  async function chooseByLink(token: string, wanted: boolean) {
    const { userId, kind } = await readUnsubscribeToken(db, token);
    await choose(userId, kind, wanted);
    return { kind, wanted };
  }

  return [
    route(listReminders, async ({ caller }) => {
      const unwanted = await unwantedBy(caller.user.id);
      const member = await callingMember(services, caller);
      const concernsHer = {
        call: await isMeantForSomeCall(db, member),
        inactivity: true,
        'term-end': accessesOf(member).some(({ term }) => !term.endless),
      };
      const offered: UnwantedKind[] = (await switchedOnKinds(db)).filter((kind) => concernsHer[kind]);
      if (unwanted.includes('mailing') || (await hasSignedUp(db, caller.user.id))) offered.push('mailing');
      return offered.map((kind) => ({ kind, wanted: !unwanted.includes(kind) }));
    }),
    route(chooseReminder, ({ caller, input }) => choose(caller.user.id, input.kind, input.wanted)),
    route(getLinkedReminder, async ({ params }) => {
      const { userId, kind } = await readUnsubscribeToken(db, params.token);
      return { kind, wanted: !(await unwantedBy(userId)).includes(kind) };
    }),

    route(unsubscribe, ({ params }) => chooseByLink(params.token, false)),
    route(resubscribe, ({ params }) => chooseByLink(params.token, true)),
  ];
}

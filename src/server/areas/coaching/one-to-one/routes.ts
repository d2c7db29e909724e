import type { Input } from '../../../../contracts/contract';
import { dayOf, wallClockAt } from '../../../../common/days';
import { deleteOneToOneCall, recordOneToOneCall, updateOneToOneCall } from '../../../../contracts/coaching/one-to-one';
import { flag } from '../../../platform/db/columns';
import { isDuplicate } from '../../../platform/db/violations';
import { found, invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { timeAt } from '../../../platform/wall-clock';
import { customerById } from '../../accounts/accounts';
import { enrolledIn, readMember } from '../../membership/members';

export function oneToOneRoutes({ db, clock }: Services): Route[] {
  function columnsOf(input: Input<typeof recordOneToOneCall>) {
    if (input.held && input.date > dayOf(clock())) throw invalid({ date: 'held-in-future' });
    return { starts_at: timeAt(input), held: flag(input.held) };
  }

  return [
    // The same appointment twice is one, so a repeated call uses up nothing. A held call stays held.
    route(recordOneToOneCall, async ({ params, input }) => {
      const columns = columnsOf(input);
      const member = await readMember(db, await customerById(db, params.id), clock());
      const { id, enrolmentId } = enrolledIn(member, input.programme);
      const changed = await db
        .insertInto('one_to_one_calls')
        .values({ user_id: id, enrolment_id: enrolmentId, ...columns })
        .onConflict((conflict) =>
          conflict
            .columns(['user_id', 'starts_at'])
            .doUpdateSet({ held: columns.held })
            .where('one_to_one_calls.held', '<', columns.held),
        )
        .returning('id')
        .executeTakeFirst();
      if (changed) return { id: changed.id, alreadyRecorded: false };
      const known = db.selectFrom('one_to_one_calls').select('id').where('user_id', '=', id);
      return {
        ...found(await known.where('starts_at', '=', columns.starts_at).executeTakeFirst()),
        alreadyRecorded: true,
      };
    }),

    route(updateOneToOneCall, async ({ params, input }) => {
      const stored = found(
        await db.selectFrom('one_to_one_calls').selectAll().where('id', '=', params.id).executeTakeFirst(),
      );
      const columns = columnsOf({ ...wallClockAt(stored.starts_at), held: stored.held === 1, ...input });
      const update = db
        .updateTable('one_to_one_calls')
        .set((eb) => ({ ...columns, ...(input.date && { undated: 0 }), sequence: eb('sequence', '+', 1) }))
        .where('id', '=', params.id)
        .returning('id');
      found(
        await update.executeTakeFirst().catch((error: unknown) => {
          throw isDuplicate(error) ? invalid({ time: 'already-recorded' }) : error;
        }),
      );
    }),

    route(deleteOneToOneCall, async ({ params }) => {
      found(await db.deleteFrom('one_to_one_calls').where('id', '=', params.id).returning('id').executeTakeFirst());
    }),
  ];
}

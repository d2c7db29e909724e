import { deleteOneToOneCall, recordOneToOneCall, updateOneToOneCall } from '../../../../contracts/coaching/one-to-one';
import type { Input } from '../../../../contracts/contract';
import { dayOf, wallClockAt } from '../../../../common/days';
import { flag } from '../../../platform/db/columns';
import type { Db, Row } from '../../../platform/db/schema';
import { found, invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { timeAt } from '../../../platform/wall-clock';
import { customerById } from '../../accounts/accounts';
import { enrolledIn, readMember } from '../../membership/members';
import { hasHours, readAvailability } from '../booking/availability';
import { tellBoth } from '../booking/mails';
import { callsFrom, spanOf } from '../booking/offer';
import { editSchedule } from '../group-calls/plan';

type Call = Row<'one_to_one_calls'>;

const callAt = (db: Db, user_id: number, starts_at: number) =>
  db
    .selectFrom('one_to_one_calls')
    .selectAll()
    .where((eb) => eb.and({ user_id, starts_at }))
    .executeTakeFirst();

/** The coach is bound by none of her hours, but a time that the academy confirms belongs to one person. */
async function requireNoOverlap(trx: Db, call: Call): Promise<void> {
  const { start, end } = spanOf(call);
  const near = await callsFrom(trx, start, call.id).where('starts_at', '<', end).where('held', '=', 0).execute();
  if (near.some((other) => spanOf(other).end > start && (call.confirmed_at ?? other.confirmed_at) !== null))
    throw invalid({ time: 'overlaps-call' });
}

export function oneToOneRoutes(services: Services): Route[] {
  const { db, clock } = services;

  function columnsOf(input: Input<typeof recordOneToOneCall>) {
    if (input.held && input.date > dayOf(clock())) throw invalid({ date: 'held-in-future' });
    return { starts_at: timeAt(input), held: flag(input.held) };
  }

  const isComing = ({ starts_at, held }: Pick<Call, 'starts_at' | 'held'>) => !held && starts_at > clock();

  /** With no hours set, the coach only notes what was agreed elsewhere, and nobody gets a mail. */
  const isOurs = async (trx: Db, { confirmed_at }: Call) =>
    confirmed_at !== null || hasHours(await readAvailability(trx));

  return [
    // The same appointment twice is one, so a repeated call uses up nothing. A held call stays held.
    route(recordOneToOneCall, async ({ params, input }) => {
      const columns = columnsOf(input);
      const member = await readMember(db, await customerById(db, params.id), clock());
      const { id: user_id, enrolmentId: enrolment_id } = enrolledIn(member, input.programme);
      return editSchedule(db, async (trx) => {
        const known = await callAt(trx, user_id, columns.starts_at);
        if (known && known.held >= columns.held) return { id: known.id, alreadyRecorded: true };
        const availability = await readAvailability(trx);
        const isOn = hasHours(availability);
        const call = await trx
          .insertInto('one_to_one_calls')
          .values({
            user_id,
            enrolment_id,
            ...columns,
            ...(isOn && { minutes: availability.minutes }),
            confirmed_at: isOn && isComing(columns) ? clock() : null,
          })
          .onConflict((conflict) => conflict.columns(['user_id', 'starts_at']).doUpdateSet({ held: columns.held }))
          .returningAll()
          .executeTakeFirstOrThrow();
        if (isComing(call)) await requireNoOverlap(trx, call);
        if (isComing(call) && isOn) await tellBoth(trx, services, call, { event: 'booked' });
        return { id: call.id, alreadyRecorded: false };
      });
    }),

    route(updateOneToOneCall, ({ params, input }) =>
      editSchedule(db, async (trx) => {
        const before = found(
          await trx.selectFrom('one_to_one_calls').selectAll().where('id', '=', params.id).executeTakeFirst(),
        );
        const shown = wallClockAt(before.starts_at);
        const wanted = { ...shown, held: before.held === 1, ...input };
        const columns = columnsOf(wanted);
        const isMoved = wanted.date !== shown.date || wanted.time !== shown.time;
        // When the clocks go back, an hour comes twice, and what they show does not tell which was meant.
        if (!isMoved) columns.starts_at = before.starts_at;
        if (isMoved && (await callAt(trx, before.user_id, columns.starts_at)))
          throw invalid({ time: 'already-recorded' });
        // A slip in the date would leave her waiting at the old time.
        if (before.confirmed_at !== null && isComing(before) && !columns.held && !isComing(columns))
          throw invalid({ date: 'in-the-past' });
        const isNews = isMoved && isComing(columns) && (await isOurs(trx, before));
        const call = await trx
          .updateTable('one_to_one_calls')
          .set({
            ...columns,
            ...(input.date && { undated: 0 }),
            ...(isNews && { confirmed_at: clock() }),
            sequence: before.sequence + 1,
          })
          .where('id', '=', params.id)
          .returningAll()
          .executeTakeFirstOrThrow();
        if (isComing(call) && (isMoved || before.held)) await requireNoOverlap(trx, call);
        if (isNews)
          await tellBoth(
            trx,
            services,
            call,
            before.held ? { event: 'booked' } : { event: 'moved', from: before.starts_at },
          );
      }),
    ),

    route(deleteOneToOneCall, ({ params }) =>
      editSchedule(db, async (trx) => {
        const call = found(
          await trx.deleteFrom('one_to_one_calls').where('id', '=', params.id).returningAll().executeTakeFirst(),
        );
        if (isComing(call) && (await isOurs(trx, call))) await tellBoth(trx, services, call, { event: 'called-off' });
      }),
    ),
  ];
}

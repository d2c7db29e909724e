import type { Db, User } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { findByLoginName } from '../../accounts/login-names';
import { storeCallNote } from '../../office/customer-page/notes';
import { readStored, writeStored } from '../../site/settings/store';
import { featured } from './sample-people';

const CALL_NOTE = 'Am Anfang fragen, was sich seit dem letzten Call verändert hat.';

/** Her lessons were all completed at her last visit. Spread from her start until then, they keep their order. */
async function spreadCompletions(trx: Db, { id, created_at }: User): Promise<void> {
  const done = await trx
    .selectFrom('completions')
    .selectAll()
    .where('user_id', '=', id)
    .orderBy('completed_at')
    .execute();
  const span = (done.at(-1)?.completed_at ?? 0) - created_at;
  for (const [index, { video_id }] of done.entries())
    await trx
      .updateTable('completions')
      .set({ completed_at: created_at + Math.round((span * (index + 1)) / done.length) })
      .where((eb) => eb.and({ user_id: id, video_id }))
      .execute();
}

/** The customers with a printed login get a past, a parcel from the coach, and a note on a booked call. */
export async function seedTimelines({ db, clock }: Services): Promise<void> {
  await db.transaction().execute(async (trx) => {
    if ((await readStored(trx, { demoTimelines: false })).demoTimelines) return;
    const coach = await findByLoginName(trx, 'admin');
    for (const { username } of featured) {
      const user = await findByLoginName(trx, username);
      if (!user) continue;
      await spreadCompletions(trx, user);
      if (user.welcome_package_sent_on && coach)
        await trx.updateTable('users').set({ welcome_package_sent_by: coach.id }).where('id', '=', user.id).execute();
      const call = await trx
        .selectFrom('one_to_one_calls')
        .select('id')
        .where((eb) => eb.and({ user_id: user.id, held: 0 }))
        .executeTakeFirst();
      if (call) await storeCallNote(trx, user.id, { callId: call.id, text: CALL_NOTE, replaces: '' }, clock());
    }
    await writeStored(trx, { demoTimelines: true });
  });
}

import { addDays, dayOf } from '../../../../common/days';
import type { Services } from '../../../platform/services';
import { timeAt } from '../../../platform/wall-clock';
import { addScheduled } from '../../coaching/mailings/scheduled';
import { readStored, writeStored } from '../../site/settings/store';

/** One mailing for everybody and one for a list. Once they have gone, they stay gone. */
export async function seedMailings({ db, clock }: Services): Promise<void> {
  if ((await readStored(db, { demoMailings: false })).demoMailings) return;
  const inDays = (days: number, time: string) => timeAt({ date: addDays(dayOf(clock()), days), time });
  const first = await db
    .selectFrom('users')
    .select('id')
    .where('type', '=', 'regular')
    .orderBy('id')
    .limit(3)
    .execute();
  const impulse = {
    to: 'active',
    subject: 'Ein Impuls für deine Woche',
    message: 'wofür möchtest du dir in dieser Woche Zeit nehmen?\n\nSchreib es dir auf, bevor der Alltag beginnt.',
  };
  const invitation = {
    to: { people: first.map(({ id }) => id), name: 'Von Anfang an dabei' },
    subject: '{vorname}, magst du uns von deinem Weg erzählen?',
    message: 'im nächsten Gruppencall ist Raum für eure Geschichten. Antworte mir einfach, wenn du dabei sein magst.',
  };
  await db.transaction().execute(async (trx) => {
    await addScheduled(trx, impulse, inDays(4, '08:00'));
    await addScheduled(trx, invitation, inDays(9, '17:30'));
    await writeStored(trx, { demoMailings: true });
  });
}

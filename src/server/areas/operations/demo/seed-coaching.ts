import type { PackageDetails } from '../../../../contracts/content/content';
import { addDays, dayOf } from '../../../../common/days';
import { DAY, HOUR } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { timeAt } from '../../../platform/wall-clock';
import { editAccounts } from '../../accounts/accounts';
import { cancel, editSchedule, move, pinCall } from '../../coaching/group-calls/plan';
import { callOfWeek, upcomingCalls, type CallPlan } from '../../coaching/group-calls/schedule';
import { pause } from '../../membership/commands';
import { changeMembership, readMembers, readRules, type Member } from '../../membership/members';
import { mailWriter } from '../../messaging/compose';
import { queueMail } from '../../messaging/outbox';
import { markRefused } from '../../messaging/refused-addresses';
import { readStored, writeStored } from '../../site/settings/store';

const topics = [
  'Wie bleibe ich bei meinem Nein, wenn die andere Seite enttäuscht ist?',
  'Ich schiebe die Übungen immer auf den Abend und bin dann zu müde. Was hilft?',
  'Können wir die Atemübung aus Modul 1 noch einmal gemeinsam machen?',
  'Der innere Kritiker im Job: Wie gehe ich mit Feedback um?',
  'Was tun, wenn alte Muster am Familientisch zurückkommen?',
];

/** `person` is the index of a sample customer. */
const requests = [
  {
    person: 2,
    hoursAgo: 41,
    theme: 'Frage zum Workbook',
    message:
      'Auf Seite 48 komme ich bei der Werte-Übung nicht weiter. Soll ich drei Werte wählen oder alle, die mich ansprechen?',
  },
  {
    person: 6,
    hoursAgo: 5,
    theme: '',
    message: 'Die ersten Module tun mir so gut. Ich würde gern länger dabei sein.',
    wants: 2,
  },
  {
    person: 0,
    hoursAgo: 120,
    theme: 'Videos unterwegs ansehen',
    message: 'Kann ich im Zug dort weiterschauen, wo ich zu Hause aufgehört habe?',
    reply: 'Ja, die Academy merkt sich die Stelle auf jedem Gerät. Gute Fahrt!',
  },
  {
    person: 7,
    hoursAgo: 300,
    theme: 'Pause im Urlaub',
    message: 'Ich bin ein paar Wochen verreist. Kann meine Laufzeit so lange ruhen?',
    reply: 'Sehr gern, ich habe sie pausiert. Melde dich einfach, wenn du zurück bist.',
  },
];

const SAMPLE_REFUSAL = '550 Mailbox unavailable (sample)';
const PAUSED_PERSON = 7;

async function seedRequests(trx: Db, people: Member[], now: number): Promise<void> {
  const writer = await mailWriter(trx);
  for (const { person, hoursAgo, theme, message, wants, reply } of requests.toSorted(
    (a, b) => b.hoursAgo - a.hoursAgo,
  )) {
    const user = people[person];
    if (!user) continue;
    const { id: user_id, firstname, lastname, packageId: from_package_id } = user;
    const created_at = now - hoursAgo * HOUR;
    const { id } = await trx
      .insertInto('requests')
      .values({
        user_id,
        firstname,
        lastname,
        theme,
        message,
        from_package_id,
        created_at,
        package_id: wants,
        kind: wants ? 'upgrade' : 'support',
        status: reply ? 'answered' : 'open',
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (!reply) continue;
    await trx
      .insertInto('request_replies')
      .values({ request_id: id, text: reply, created_at: created_at + 6 * HOUR, waited_since: created_at })
      .execute();
    await queueMail(
      trx,
      writer.toCustomer(user, 'reply', { values: { thema: theme }, quote: reply }),
      created_at + 6 * HOUR,
    );
  }
}

async function seedGroupCalls(trx: Db, plan: CallPlan, people: User[], now: number): Promise<void> {
  const [next, , moved, , cancelled] = upcomingCalls(plan, now, 6);
  if (!next || !moved || !cancelled) return;
  const last = callOfWeek(plan, addDays(next.week, -7), now);
  await move(trx, moved, Date.parse(moved.startsAt) - 25 * HOUR, now);
  await cancel(trx, cancelled, now);
  for (const [index, text] of topics.entries()) {
    const user = people[[0, 3, 5, 8, 2][index] ?? 0];
    const call = index < topics.length - 1 ? next : last;
    await pinCall(trx, plan, call);
    if (user)
      await trx
        .insertInto('group_call_topics')
        .values({
          user_id: user.id,
          week: call.week,
          wished_for_week: call.week,
          text,
          created_at: Math.min(now, Date.parse(call.topicsDueAt)) - DAY,
        })
        .execute();
  }
}

/** What the coach has done for one sample customer so far: most of it, but not all. */
export async function seedCare(
  trx: Db,
  user: Member,
  { index, share, details }: { index: number; share: number; details: PackageDetails },
  now: number,
) {
  const start = Date.parse(user.term.start);
  const due = details.oneToOnePlan
    .map((afterModule) => (afterModule ?? details.moduleCount) / details.moduleCount)
    .filter((at) => at <= share);
  const isWaiting = index % 16 === 3;
  for (const at of isWaiting ? due.slice(0, -1) : due) {
    const date = dayOf(start + ((Math.min(now, Date.parse(user.term.end)) - 3 * DAY - start) * at) / share);
    await trx
      .insertInto('one_to_one_calls')
      .values({ user_id: user.id, enrolment_id: user.enrolmentId, starts_at: timeAt({ date, time: '10:00' }), held: 1 })
      .execute();
  }
  const welcome_package_sent_on = now - start > 7 * DAY ? addDays(user.term.start, 2) : null;
  await trx.updateTable('users').set({ welcome_package_sent_on }).where('id', '=', user.id).execute();
}

export async function seedCoaching({ db, clock }: Services): Promise<void> {
  const now = clock();
  await editAccounts(db, async (trx) => {
    if ((await readStored(trx, { demoCoaching: false })).demoCoaching) return;
    const accounts = await trx
      .selectFrom('users')
      .selectAll()
      .where('type', '=', 'regular')
      .orderBy('id')
      .limit(10)
      .execute();
    const people = await readMembers(trx, accounts, await readRules(trx, now));
    const [anna, , clara] = people;
    await seedRequests(trx, people, now);
    // The demo has no mail server that could refuse one.
    await trx
      .updateTable('mails')
      .set({ status: 'failed', problem: 'refused', last_error: SAMPLE_REFUSAL, finished_at: now })
      .where('user_id', '=', people[PAUSED_PERSON]?.id ?? 0)
      .execute();
    await editSchedule(trx, (_, plan) => seedGroupCalls(trx, plan, people, now));
    const paused = people[PAUSED_PERSON];
    if (paused) await markRefused(trx, paused, SAMPLE_REFUSAL, now);
    if (paused) await changeMembership(trx, paused, pause(), await readRules(trx, now - 12 * DAY));
    if (anna && clara) {
      await trx
        .insertInto('one_to_one_calls')
        .values({
          user_id: clara.id,
          enrolment_id: clara.enrolmentId,
          starts_at: timeAt({ date: dayOf(now + 4 * DAY), time: '11:00' }),
          held: 0,
        })
        .execute();
      await trx
        .insertInto('coach_notes')
        .values([
          {
            user_id: anna.id,
            text: 'Erstgespräch: möchte im Beruf klarer Nein sagen. Abends am besten erreichbar.',
            created_at: now - 50 * DAY,
          },
          {
            user_id: anna.id,
            text: 'Hat sich im Gruppencall zum ersten Mal gemeldet. Im 1:1 daran anknüpfen.',
            created_at: now - 8 * DAY,
          },
        ])
        .execute();
    }
    await writeStored(trx, { demoCoaching: true, remindOfCall: true, remindOfInactivity: true, remindOfTermEnd: true });
  });
}

import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startMailingAcademy } from '../support/academy';
import { PASSWORD, refusal } from '../support/client';
import { addVideo, complete } from '../support/course';
import { linkIn, tokenIn } from '../support/smtp';

const START = '2027-02-01';
const LAST_DAY = '2027-12-20';

/** In UTC. The last two lie on either side of 17:00 in Berlin in winter, and both after it in summer. */
const TICKS = ['03:00', '09:00', '15:30', '16:30'];

function* days(from: string, to: string, step = 1) {
  for (let time = Date.parse(from); time <= Date.parse(to); time += step * DAY)
    yield new Date(time).toISOString().slice(0, 10);
}

test('one customer goes through ten months, with the right rows and mails on every day', async () => {
  const academy = await startMailingAcademy();
  const { setTime, guest, remind, deliver } = academy;
  setTime(`${START}T00:00Z`);
  const { admin } = academy;
  const videos = [];
  for (let module = 1; module <= 25; module += 1) videos.push(await addVideo(admin, module, `Video ${module}`));
  await admin.patch('settings', {
    remindOfCall: true,
    remindOfInactivity: true,
    remindOfTermEnd: true,
    accessOnlyInTerm: true,
  });

  let id, anna;
  const inbox = [];
  const lastMail = (subject) => inbox.findLast((mail) => mail.subject.includes(subject));
  const firstNeed = async () => (await admin.get('admin/today')).needs[0];
  const termEnd = async () => (await anna.post('user/refresh')).user.term.end;
  const heldCall = (date) => admin.post(`customers/${id}/one-to-one-calls`, { date, time: '09:00', held: true });
  const name = { firstname: 'Anna', lastname: 'Beispiel' };

  /** What happens on these mornings. */
  const story = {
    '02-01': async () =>
      ({ id } = await admin.post('user', { ...name, email: 'anna@example.org', package: 'WildHeart Elite' })),
    '02-05': () => admin.post(`user/${id}/invitation-mail`),
    async '02-06'() {
      await guest.post('user/resetpassword', {
        token: tokenIn(linkIn(lastMail('Herzlich willkommen'))),
        newpassword: PASSWORD,
        confirmpassword: PASSWORD,
      });
      anna = await academy.logIn('anna');
      expect(await termEnd()).toBe('2027-10-01');
    },
    '02-08': () => admin.patch(`customers/${id}`, { welcomePackageSent: true }),
    '03-01': () => complete(anna, ...videos.slice(0, 6)),
    '03-02': () => admin.post(`customers/${id}/one-to-one-calls`, { date: '2027-03-10', time: '10:00', held: false }),
    '03-11': async () =>
      admin.put(`one-to-one-calls/${(await firstNeed()).call.id}`, { date: '2027-03-10', time: '10:00', held: true }),
    '03-29': () => anna.post('group-calls/2027-03-29/topics', { text: 'Nein sagen' }),
    '04-05': () => anna.post('user/support', { ...name, theme: 'Workbook', message: 'Wo finde ich es?' }),
    '04-08': async () =>
      admin.post(`requests/${(await firstNeed()).requestId}/replies`, { text: 'Auf dem Dashboard.' }),
    async '04-12'() {
      await admin.post('group-calls/2027-04-12/cancel');
      await admin.post('group-calls/2027-04-19/move', { date: '2027-04-21', time: '19:00' });
      await admin.post('mailings', { to: 'active', subject: 'Zwei Änderungen', message: 'Schau in den Kalender.' });
    },
    '06-14': () => anna.post('user/changepackage', { ...name, package: 'WildHeart Ultimate' }),
    async '06-15'() {
      await admin.post(`requests/${(await firstNeed()).requestId}/accept`, {});
      expect(await termEnd()).toBe('2027-12-01');
      expect((await anna.get('users/progress')).display).toBe(24);
    },
    '07-05': () => admin.post(`customers/${id}/pause`),
    async '07-23'() {
      await admin.delete(`customers/${id}/pause`);
      expect((await admin.get(`customers/${id}`)).term.end).toBe('2027-12-19');
    },
    '08-02': () => complete(anna, ...videos.slice(6, 13)),
    '08-03': () => heldCall('2027-08-03'),
    '09-06': () => complete(anna, ...videos.slice(13, 19)),
    '09-07': async () => admin.post(`customers/${id}/put-off`, { key: (await firstNeed()).key, days: 7 }),
    '09-15': () => heldCall('2027-09-15'),
    '11-12': () => guest.post(new URL(lastMail('Gruppencall').unsubscribe).pathname),
    '12-07': () => heldCall('2027-12-07'),
    '12-19': () => complete(anna, videos[19]),
    '12-20': async () =>
      expect(await anna.send('POST', 'user/updateprogress', { completed: videos[20].key })).toEqual(
        refusal(403, 'no-access'),
      ),
  };
  const isAway = (day) => (day > '2027-05-03' && day < '2027-06-07') || (day > '2027-06-28' && day < '2027-07-26');

  const mails = [];
  const rows = [];
  for (const day of days(START, LAST_DAY)) {
    for (const tick of TICKS) {
      setTime(`${day}T${tick}Z`);
      if (tick === '09:00') {
        if (anna && new Date(day).getUTCDay() === 1 && !isAway(day)) await anna.get('home');
        await story[day.slice(5)]?.();
      }
      await remind();
      for (const mail of await deliver()) {
        inbox.push(mail);
        mails.push(`${day.slice(5)} ${tick} ${mail.to[0].split('@')[0]}: ${mail.subject}`);
      }
    }
    const shown =
      (await admin.get('admin/today')).needs.map(({ kind, overdue }) => kind + (overdue ? '!' : '')).join(', ') ||
      'nobody';
    if (rows.at(-1)?.slice(6) !== shown) rows.push(`${day.slice(5)} ${shown}`);
  }

  expect(rows).toEqual([
    '02-01 welcome-package',
    '02-04 never-logged-in, welcome-package',
    '02-06 welcome-package',
    '02-08 nobody',
    '03-01 call-due',
    '03-02 nobody',
    '03-10 call-unconfirmed',
    '03-11 nobody',
    '04-05 support',
    '04-07 support!',
    '04-08 nobody',
    '05-17 inactive',
    '06-07 nobody',
    '06-14 upgrade',
    '06-15 nobody',
    '08-02 call-due',
    '08-03 nobody',
    '09-06 call-due',
    '09-07 nobody',
    '09-14 call-due',
    '09-15 nobody',
    '12-05 call-due, term-ending',
    '12-07 term-ending',
    '12-20 term-over',
  ]);

  const withoutCall = ['04-15', '04-22', '07-08', '07-15', '07-22'];
  const callReminders = [...days('2027-02-04', '2027-11-11', 7)]
    .map((day) => day.slice(5))
    .filter((day) => !withoutCall.includes(day))
    .map(
      (day) =>
        `${day} ${day > '03-28' && day < '10-31' ? '15:30' : '16:30'} anna: Unser Gruppencall beginnt um 20:00 Uhr`,
    );
  expect(mails).toEqual(
    [
      ...callReminders,
      '02-01 09:00 anna: WildHeart Academy: Herzlich willkommen!',
      '02-05 09:00 anna: WildHeart Academy: Herzlich willkommen!',
      '03-29 09:00 coach: Themenwunsch für Donnerstag, 1. April',
      '04-05 09:00 coach: Support-Anfrage: Workbook',
      '04-08 09:00 anna: Antwort auf deine Anfrage: Workbook',
      '04-12 09:00 anna: Zwei Änderungen',
      '04-21 15:30 anna: Unser Gruppencall beginnt um 19:00 Uhr',
      '05-17 09:00 anna: Dein Weg wartet auf dich',
      '06-14 09:00 coach: Anfrage zum Paketwechsel: Anna Beispiel',
      '06-15 09:00 anna: Dein neues Paket: WildHeart Ultimate',
      '12-05 09:00 anna: Deine Laufzeit endet am 19. Dezember 2027',
    ].sort(),
  );

  await admin.post(`user/putusercomplete/${id}`);
  expect((await admin.get('admin/today')).needs).toEqual([]);
  expect((await admin.get(`customers/${id}`)).oneToOneCalls.map(({ state }) => state)).toEqual([
    'held',
    'held',
    'held',
    'held',
  ]);
}, 400_000);

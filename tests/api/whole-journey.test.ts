import { expect, test } from 'vitest';
import { addDays } from '../../src/common/days';
import { startMailingAcademy } from '../support/academy';
import { PASSWORD, refusal } from '../support/client';
import { addSignupPage, codeIn } from '../support/connections';
import { addVideo } from '../support/course';
import { connectProviders, sendDigistore } from '../support/payments';
import { audienceOf } from '../support/programmes';
import { linkIn } from '../support/smtp';

const NELE = 'nele@example.org';

async function addModules(admin, pack, count: number, everyDays?: number) {
  const videos = [];
  for (let number = 1; number <= count; number += 1) {
    const module = await admin.post('modules', { name: `${pack.name} ${number}`, packages: [pack.id] });
    videos.push(await addVideo(admin, module.id, `${pack.name} ${number}`));
  }
  if (everyDays) await admin.put(`programmes/${pack.programmeId}/release`, { everyDays });
  return videos;
}

async function addOffer(admin, name: string, terms: object) {
  const { id: programme } = await admin.post('programmes', { name });
  return admin.post('paks', { programme, name, ...terms });
}

test('from the free challenge through a January group with a pause into the membership, with exactly these mails', async () => {
  const { admin, guest, url, setTime, remind, deliver, logIn } = await startMailingAcademy();
  let today = '2027-11-29';
  setTime(`${today}T10:00:00Z`);
  await admin.patch('settings', { remindOfCall: true, remindOfInactivity: true, remindOfTermEnd: true });
  await connectProviders(admin);
  const page = await addSignupPage(admin, 'Challenge');
  const journey = await addOffer(admin, 'Neuanfang', { months: 2 });
  const circle = await addOffer(admin, 'Kreis', { length: { unit: 'while-paid' } });
  const days = await addModules(admin, page.pack, 3, 1);
  const weeks = await addModules(admin, journey, 4, 7);
  const [theme] = await addModules(admin, circle, 1);
  const group = await admin.post('groups', { programme: journey.programmeId, name: 'Januar', startsOn: '2028-01-10' });
  const product = { provider: 'digistore24', productId: 'januar', package: journey.label, group: group.id };
  await admin.put('settings/sales/products', product);
  await admin.put('settings/sales/products', { provider: 'digistore24', productId: 'kreis', package: circle.label });
  const opening = {
    title: 'Auftakt',
    link: 'meet.example.org/auftakt',
    date: '2028-01-12',
    time: '12:00',
    minutes: 60,
  };
  await admin.post('call-series', { ...opening, audience: audienceOf({ groups: [group.id] }) });

  const mails = [];
  async function collect() {
    await remind();
    for (const mail of await deliver()) if (mail.to.includes(NELE)) mails.push({ ...mail, day: today });
  }
  async function liveUntil(day: string) {
    await collect();
    while (today < day) {
      today = addDays(today, 1);
      setTime(`${today}T10:00:00Z`);
      await collect();
    }
  }
  const finishing = async ({ key }) => (await logIn(NELE)).send('POST', 'user/updateprogress', { completed: key });
  const finish = async (video) => expect((await finishing(video)).status).toBe(200);
  async function standing() {
    const { user } = await logIn(NELE);
    return [user, ...(user.otherProgrammes ?? [])].map((each) => `${each.package} ${each.barrier ?? 'open'}`);
  }
  const message = (event: string, product_id: string) =>
    sendDigistore(url, event, { product_id, order_id: product_id, email: NELE, address_first_name: 'Nele' });

  await guest.post(`signup/${page.slug}`, { email: NELE, consent: true });
  await collect();
  const confirming = { token: codeIn(linkIn(mails[0])), firstname: 'Nele', password: PASSWORD };
  const { id } = (await guest.post('signup-links/confirm', confirming)).session.user;
  await finish(days[0]);
  expect(await finishing(days[1])).toEqual(refusal(403, 'video-locked'));
  await liveUntil('2027-11-30');
  await finish(days[1]);
  await liveUntil('2027-12-01');
  await finish(days[2]);
  const invitation = { subject: 'Im Januar geht es weiter', message: 'Bist du dabei?' };
  await admin.post('mailings', { ...invitation, to: 'active' });

  await liveUntil('2027-12-15');
  await message('on_payment', 'januar');
  await liveUntil('2028-01-09');
  expect(await standing()).toEqual(['Challenge term-ended', 'Neuanfang not-started']);
  expect(await finishing(weeks[0])).toEqual(refusal(403, 'no-access'));
  await liveUntil('2028-01-10');
  await finish(weeks[0]);
  await liveUntil('2028-01-17');
  await finish(weeks[1]);

  await liveUntil('2028-01-19');
  await admin.post(`customers/${id}/pause`, { programme: journey.programmeId });
  await liveUntil('2028-02-08');
  expect(await standing()).toEqual(['Challenge term-ended', 'Neuanfang paused']);
  const { body } = await admin.send('DELETE', `customers/${id}/pause`, { programme: journey.programmeId });
  expect(body[0]).toMatchObject({ start: '2028-01-10', end: '2028-03-30' });
  await liveUntil('2028-02-12');
  expect(await finishing(weeks[2])).toEqual(refusal(403, 'video-locked'));
  await liveUntil('2028-02-13');
  await finish(weeks[2]);
  await liveUntil('2028-02-20');
  await finish(weeks[3]);

  await liveUntil('2028-03-25');
  await message('on_payment', 'kreis');
  await finish(theme);
  await liveUntil('2028-03-31');
  expect(await standing()).toEqual(['Challenge term-ended', 'Neuanfang term-ended', 'Kreis open']);
  expect(await (await logIn(NELE)).get('home')).toMatchObject({ meetingUrl: '', hasRecordings: false });

  expect(mails.map(({ day, subject }) => `${day} ${subject.replaceAll(/\s/g, ' ')}`)).toEqual([
    '2027-11-29 Bitte bestätige deine Anmeldung: Challenge',
    '2027-11-30 Modul 2 „Challenge 2“ ist jetzt für dich offen',
    '2027-12-01 Modul 3 „Challenge 3“ ist jetzt für dich offen',
    '2027-12-01 Im Januar geht es weiter',
    '2027-12-09 Deine Laufzeit endet am 13. Dezember 2027',
    '2027-12-15 Neu für dich: Neuanfang',
    '2028-01-10 Modul 1 „Neuanfang 1“ ist jetzt für dich offen',
    '2028-01-12 „Auftakt“ beginnt um 12:00 Uhr',
    '2028-01-17 Modul 2 „Neuanfang 2“ ist jetzt für dich offen',
    '2028-02-13 Modul 3 „Neuanfang 3“ ist jetzt für dich offen',
    '2028-02-20 Modul 4 „Neuanfang 4“ ist jetzt für dich offen',
    '2028-03-16 Deine Laufzeit endet am 30. März 2028',
    '2028-03-25 Neu für dich: Kreis',
  ]);
  const textOf = (subject: string) => mails.find((mail) => mail.subject === subject).text;
  expect(textOf(invitation.subject)).toContain('abbestellen');
  expect(textOf('Neu für dich: Neuanfang')).toMatch(/10\.\sJanuar\s2028/);
  expect(mails.filter(({ text }) => text.includes('2099'))).toEqual([]);
});

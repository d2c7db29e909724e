import { expect, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { addAssistant } from '../support/assistant';
import { connectProviders, sendDigistore } from '../support/payments';
import { addTextExercise, shareAnswer } from '../support/threads';

const sender = { firstname: 'Anna', lastname: 'Beispiel' };
const secret = (what: string) => `GEHEIM-${what}`;
const PLANTED = [
  'Notiz',
  'Antwort',
  'Gespraech',
  'Thema',
  'Anliegen',
  'Wunsch',
  'Angebot',
  'Bestellung',
  'Preis',
  'Kasse',
  'Rundmail',
  'Schluessel',
  'Video',
  'Raum',
].map(secret);
/** What a missed instalment leaves in an answer. */
const MONEY = /payment-missed|refunded|on-hold|1234[.,]?56|Bestellung|\bRate\b|bezahlt|Zahlung/;

/** Anna is 2, and Zoë, who has missed an instalment, 3. Gives the links and keys that the coach was shown. */
async function plant({ admin, addCustomer, url, db, runJobs }) {
  const anna = await addCustomer('anna');
  await admin.post('customers/2/coach-notes', { text: secret('Notiz') });
  const { questionIds } = await addTextExercise(admin);
  const thread = await shareAnswer(anna, questionIds[0], secret('Antwort'));
  await anna.post(`user/threads/${thread}/messages`, { text: secret('Gespraech') });
  await anna.post('group-calls/2027-03-15/topics', { text: secret('Thema') });
  const room = `https://example.org/${secret('Raum')}`;
  await admin.patch('settings', { meetingUrl: room });
  await admin.put('availability', {
    minutes: 60,
    windows: [{ weekday: 5, from: '09:00', to: '12:00' }],
    meetingUrl: room,
  });
  const audience = { programmes: [1], packages: [], groups: [] };
  await admin.post('call-series', {
    title: 'Abend',
    link: room,
    audience,
    date: '2027-03-10',
    time: '19:00',
    minutes: 60,
    everyWeeks: 1,
  });
  await admin.post('customers/2/one-to-one-calls', { date: '2027-03-09', time: '08:00', held: true });
  for (const date of ['2027-03-09', '2027-03-12'])
    await admin.post('customers/2/one-to-one-calls', { date, time: '10:00', held: false });
  await db
    .updateTable('one_to_one_calls')
    .set({ topic: secret('Anliegen') })
    .execute();
  await anna.post('user/support', { ...sender, theme: 'Frage', message: 'Wo ist mein Paket?' });
  await anna.post('user/changepackage', { ...sender, package: 'WildHeart Elite', message: secret('Wunsch') });
  await admin.post('requests/2/replies', { text: secret('Angebot') });

  await connectProviders(admin);
  const order = { order_id: secret('Bestellung'), amount_brutto: '1234.56' };
  await sendDigistore(url, 'on_payment', order);
  await sendDigistore(url, 'on_payment_missed', { ...order, pay_sequence_no: '2' });
  await admin.patch('paks/2', {
    pak: { priceText: secret('Preis'), checkoutUrl: `https://example.org/${secret('Kasse')}` },
  });
  await admin.post('mailings', { to: 2, subject: secret('Rundmail'), message: secret('Rundmail') });
  await admin.post('modules/1/videos', { name: 'Video', url: `https://example.org/${secret('Video')}.mp4` });
  const { key } = await admin.post('api-keys', { name: secret('Schluessel') });
  const { link } = await admin.post('user/3/invitation-link');
  await runJobs();
  return [key, new URL(link).pathname.split('/').at(-1), 'passwort-zurucksetzen/'];
}

const VALUES = { id: [1, 2, 3, 4], day: ['2027-03-08'] };

/** Every path that the pattern has for the planted things. */
function pathsOf(pattern: string): string[] {
  const name = /:(\w+)/.exec(pattern)?.[1];
  return name ? (VALUES[name] ?? [1]).flatMap((value) => pathsOf(pattern.replace(`:${name}`, value))) : [pattern];
}

/** One input that each of her changing calls accepts, since none minds the fields of the others. */
const INPUT = {
  text: 'Es ist unterwegs',
  phone: '030 23125000',
  city: 'Musterstadt',
  welcomePackageSent: true,
  date: '2027-03-12',
  time: '11:00',
  held: false,
  key: 'welcome-package',
  days: 1,
  rows: [{ id: 2, key: 'welcome-package' }],
  customers: [2, 3],
  sent: true,
};

async function answersTo(member, contracts) {
  const answers: Record<string, string> = {};
  for (const { method, path: pattern } of contracts)
    for (const path of pathsOf(pattern)) {
      const input = method === 'GET' ? undefined : pattern === 'user' ? { email: 'neu@example.org' } : INPUT;
      answers[`${method} ${path}`] = await (await member.raw(method, path, input)).text();
    }
  return answers;
}

test('no answer that an assistant can get holds a note, a shared answer, a topic, money or a link', async () => {
  const academy = await startAcademy();
  const tokens = await plant(academy);
  const sina = await addAssistant(academy.admin);
  const reads = academy.contracts.filter(({ method, path }) => method === 'GET' && !path.includes('delete'));

  const coachs = Object.values(await answersTo(academy.admin, reads)).join();
  expect(PLANTED.filter((marker) => !coachs.includes(marker))).toEqual([]);
  expect(coachs).toMatch(MONEY);

  const writes = academy.contracts
    .filter(({ method, path, assistant }) => assistant && method !== 'GET' && !path.startsWith('log'))
    .toSorted((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
  // The description of the API is public, and speaks of payments.
  const answers = await answersTo(sina, [...reads.filter(({ path }) => path !== 'openapi.json'), ...writes]);
  const leaks = Object.entries(answers).flatMap(([call, text]) => {
    const found = [/GEHEIM-\w+/.exec(text)?.[0], MONEY.exec(text)?.[0], tokens.find((each) => text.includes(each))];
    return found.filter(Boolean).map((what) => `${call}: ${what}`);
  });
  expect(leaks).toEqual([]);

  const neverAnswered = writes.filter(({ method, path }) =>
    pathsOf(path).every((each) => !answers[`${method} ${each}`].endsWith(',true]')),
  );
  // Those for her own account need her password.
  expect(
    neverAnswered.map(({ path }) => path).filter((path) => !/passkeys|codes|password|updateme/.test(path)),
  ).toEqual([]);
  expect(answers['GET requests']).toContain('Wo ist mein Paket?');
  expect(answers['GET customers/2']).toContain('anna@example.org');
  expect(answers['GET admin/today']).toContain('call-unconfirmed');
  expect(JSON.parse(answers['GET admin/status'])[0]).toMatchObject({ openRequests: 1, waitingThreads: 0 });
});

import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/server/platform/clock';
import { BASE_URL, startMailingAcademy } from '../support/academy';
import { createClient, objection, PASSWORD, refusal } from '../support/client';
import { addSignupPage, codeIn } from '../support/connections';
import { enableCodes } from '../support/second-factors';
import { linkIn } from '../support/smtp';
import { dumpDatabase } from '../support/tables';

async function withPage(settings = {}) {
  const academy = await startMailingAcademy(settings);
  const { guest, deliver } = academy;
  const page = await addSignupPage(academy.admin);
  const ask = (email: string, as = guest) => as.send('POST', `signup/${page.slug}`, { email, consent: true });
  async function tokenFor(email: string) {
    await ask(email);
    return codeIn(linkIn((await deliver()).at(-1)));
  }
  const confirm = (token: string, fields = {}) => guest.post('signup-links/confirm', { token, ...fields });
  const stateOf = async (token: string) => (await guest.post('signup-links/check', { token })).state;
  const tablesWith = async (text: string) =>
    Object.entries(await dumpDatabase(academy.db)).flatMap(([name, rows]) =>
      JSON.stringify(rows).includes(text) ? [name] : [],
    );
  return { ...academy, page, ask, tokenFor, confirm, stateOf, tablesWith };
}

const newcomer = { firstname: 'Nele', password: PASSWORD };

test('a newcomer has nothing until she confirms, is then in, and can leave the mailings', async () => {
  const academy = await withPage();
  const { admin, guest, page, ask, confirm, stateOf, deliver, tablesWith, addCustomer, logIn, pass } = academy;
  expect(page.url).toBe(`${BASE_URL}/mitmachen/mut-challenge`);
  const { consent } = await guest.get(`signup/${page.slug}`);
  expect(await guest.send('POST', `signup/${page.slug}`, { email: 'nele@example.org', consent: false })).toEqual(
    objection({ consent: 'required' }),
  );

  await ask('Nele@example.org');
  const [mail] = await deliver();
  const token = codeIn(linkIn(mail));
  expect(mail.subject).toBe('Bitte bestätige deine Anmeldung: Mut-Challenge');
  expect(await tablesWith(token)).toEqual([]);
  // All that opening the link does.
  expect(await stateOf(token)).toBe('new');
  expect(await guest.send('POST', 'signup-links/confirm', { token, firstname: 'Nele' })).toEqual(
    objection({ password: 'required' }),
  );
  expect((await tablesWith('ele@example.org')).sort()).toEqual(['mails', 'signups']);

  pass(HOUR);
  const twice = [1, 2].map(() =>
    guest.send('POST', 'signup-links/confirm', { token, ...newcomer, type: 'administrator' }),
  );
  const [first, second] = (await Promise.all(twice)).sort((a, b) => a.status - b.status);
  expect([second, await stateOf(token)]).toEqual([refusal(400, 'invalid-token'), 'used']);
  const { user } = first.body[0].session;
  expect(user).toMatchObject({ firstname: 'Nele', type: 'regular', package: page.pack.label });
  expect((await admin.get(`customers/${user.id}`)).enrolments).toMatchObject([{ grants: [{ source: 'signup' }] }]);
  const nele = await logIn('nele@example.org');
  expect(((await (await nele.raw('GET', 'user/data/json')).json()) as any).signups).toEqual([
    {
      email: 'Nele@example.org',
      consent,
      requestedAt: '2027-03-09T17:42:00.000Z',
      confirmedAt: '2027-03-09T18:42:00.000Z',
    },
  ]);
  expect(await deliver()).toEqual([]);

  await addCustomer();
  const write = (subject: string, to: unknown = 'active') => admin.post('mailings', { to, subject, message: 'Text' });
  const arrived = async () => (await deliver()).map(({ subject, to }) => `${subject} ${to[0].toLowerCase()}`);
  await write('Erste');
  const [hers, customers] = await deliver();
  expect([hers.text, customers.unsubscribe]).toEqual([expect.stringContaining('Rundmails abbestellen'), undefined]);
  await write('Wartende');
  await guest.post(hers.unsubscribe.replace(BASE_URL, ''));
  expect((await write('Spätere')).recipients).toBe(1);
  await write('Persönliche', user.id);
  expect(await arrived()).toEqual([
    'Persönliche nele@example.org',
    'Wartende kundin@example.org',
    'Spätere kundin@example.org',
  ]);
  expect(await nele.get('reminders')).toEqual([{ kind: 'mailing', wanted: false }]);
  await confirm(await academy.tokenFor('nele@example.org'));
  expect((await write('Nach neuer Einwilligung')).recipients).toBe(2);
});

test('an existing account is only enrolled, and signing up again lengthens and lifts nothing', async () => {
  const { admin, guest, ask, tokenFor, confirm, stateOf, deliver, addCustomer, services, pass } = await withPage();
  const customer = await addCustomer();
  await enableCodes(customer, services.clock());
  await admin.post('user', { firstname: 'Ohne', lastname: 'Passwort', email: 'ohne@example.org' });
  await deliver();

  const answers = [await ask('kundin@example.org'), await ask('coach@example.org'), await ask('neu@example.org')];
  expect(answers).toEqual(Array(3).fill({ status: 200, body: [null, true] }));
  const mails = await deliver();
  expect(new Set(mails.map(({ subject, text }) => subject + text.replace(/code=\S+/, ''))).size).toBe(1);
  const [hers, coachs] = mails.map((mail) => codeIn(linkIn(mail)));
  expect([await stateOf(hers), await stateOf(coachs)]).toEqual(['known', 'taken']);
  expect(await guest.send('POST', 'signup-links/confirm', { token: coachs, ...newcomer })).toEqual(
    refusal(400, 'invalid-token'),
  );

  const takeover = { token: hers, firstname: 'Fremd', password: 'ein fremdes Passwort' };
  const answer = await guest.raw('POST', 'signup-links/confirm', takeover);
  expect([await answer.json(), answer.headers.get('set-cookie')]).toEqual([
    [{ outcome: 'enrolled', hasAccess: true, invited: false }, true],
    null,
  ]);
  const logInWith = (password: string) => guest.send('POST', 'login', { username: 'kundin', password });
  expect(await logInWith(takeover.password)).toEqual(refusal(401, 'wrong-password'));
  expect(await logInWith(PASSWORD)).toEqual(refusal(401, 'code-required'));

  const [added] = (await admin.get(`customers/${customer.user.id}`)).enrolments;
  await admin.delete(`customers/${customer.user.id}/enrolments`, { enrolmentId: added.id });
  expect(await confirm(await tokenFor('kundin@example.org'))).toMatchObject({ outcome: 'unchanged', hasAccess: false });

  expect(await confirm(await tokenFor('ohne@example.org'), newcomer)).toEqual({
    outcome: 'enrolled',
    hasAccess: true,
    invited: true,
  });
  expect((await deliver()).map(({ subject }) => subject)).toEqual(['WildHeart Academy: Herzlich willkommen!']);

  const { id } = (await confirm(await tokenFor('nele@example.org'), newcomer)).session.user;
  async function expectNoChange(hasAccess: boolean) {
    const { enrolments } = await admin.get(`customers/${id}`);
    expect(await confirm(await tokenFor('nele@example.org'))).toMatchObject({ outcome: 'unchanged', hasAccess });
    expect((await admin.get(`customers/${id}`)).enrolments).toEqual(enrolments);
  }
  pass(5 * DAY);
  await expectNoChange(true);
  await admin.post(`customers/${id}/pause`);
  await expectNoChange(false);
  await admin.delete(`customers/${id}/pause`);
  pass(20 * DAY);
  await expectNoChange(false);
});

test('the form is throttled, and what is unconfirmed expires or is erased', async () => {
  const academy = await withPage({ TRUST_PROXY: '127.0.0.1' });
  const { admin, url, ask, tokenFor, stateOf, tablesWith, pass, sweep, runJobs, db } = academy;
  const from = (ip: string) => createClient(url, { 'x-forwarded-for': ip });
  const statuses = [];
  for (const turn of [1, 2, 3, 4]) statuses.push((await ask('Opfer@example.org', from(`192.0.2.${turn}`))).status);
  expect(statuses).toEqual([200, 200, 200, 429]);
  for (let turn = 0; turn < 20; turn++) await ask(`viele${turn}@example.org`, from('192.0.2.9'));
  expect(await ask('eine-mehr@example.org', from('192.0.2.9'))).toEqual(refusal(429, 'too-many-attempts'));

  const found = await admin.post('signups/search', { query: 'OPFER' });
  expect(found).toHaveLength(3);
  await admin.delete(`signups/${found[0].id}`);
  expect(await tablesWith('pfer@')).toEqual([]);

  await db.deleteFrom('mails').where('recipient', '!=', 'viele0@example.org').execute();
  const token = await tokenFor('spaet@example.org');
  pass(3 * DAY);
  expect(await stateOf(token)).toBe('invalid');
  await sweep();
  await runJobs();
  expect([await tablesWith('spaet@'), await tablesWith('viele')]).toEqual([[], []]);
});

test('a page opens nothing that is sold or archived, and nothing personal without a warning', async () => {
  const { admin, guest, page, ask, tokenFor, stateOf, deliver } = await withPage();
  const [basic] = await admin.get('signup-pages');
  expect(basic).toMatchObject({ warnings: expect.arrayContaining(['calls', 'community']) });
  expect(await admin.send('PUT', 'paks/1/signup-page', { on: true, accepted: ['community'] })).toEqual(
    objection({ accepted: 'required' }),
  );
  expect((await admin.put('paks/1/signup-page', { on: true, accepted: basic.warnings })).page.isOpen).toBe(true);

  const token = await tokenFor('nele@example.org');
  const { id, label } = page.pack;
  const edit = (pak) => admin.patch(`paks/${id}`, { pak });
  const changes = {
    off: [false, true].map((on) => () => admin.put(`paks/${id}/signup-page`, { on })),
    personal: [true, false].map((calls) => () => edit({ includes: { calls } })),
    archived: [true, false].map((archived) => () => edit({ archived })),
    inactive: [false, true].map((active) => () => edit({ active })),
    sold: [label, null].map(
      (sold) => () => admin.put('settings/sales/products', { provider: 'digistore24', productId: '1', package: sold }),
    ),
  };
  for (const [name, [close, open]] of Object.entries(changes)) {
    await ask(`${name}@example.org`);
    await close();
    expect(await guest.send('GET', `signup/${page.slug}`), name).toEqual(refusal(404, 'not-found'));
    expect([(await ask('neu@example.org')).status, await stateOf(token), await deliver()]).toEqual([404, 'closed', []]);
    if (name !== 'off') expect((await admin.send('PUT', `paks/${id}/signup-page`, { on: true })).status).toBe(400);
    await open();
    expect(await stateOf(token), name).toBe('new');
  }
});

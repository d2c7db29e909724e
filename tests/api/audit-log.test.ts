import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy, withCourse } from '../support/academy';
import { complete } from '../support/course';
import { connectProviders, sendDigistore } from '../support/payments';

const readLog = async (admin, filter = {}) => (await admin.post('audit-log/search', filter)).entries;

/** Each changes nothing but the coach's own view, repeats what was logged, or writes its entries itself. */
const NOT_LOGGED = [
  'POST admin/checkup',
  'POST audit-log/search',
  'POST customers/:id/put-off',
  'POST customers/:id/timeline',
  'DELETE admin/today/put-off',
  'POST admin/today/put-off',
  'POST admin/today/bring-back',
  'POST admin/today/search',
  'POST admin/today/packing-list',
  'POST admin/today/invitations',
  'PUT admin/today/parcels',
  'POST customers/:id/view',
  'POST customers/import',
  'POST customers/import/preview',
  'POST mailings/preview',
  'POST audiences/count',
  'POST orders/:id/apply',
  'POST orders/:id/decision',
  'POST buyers/search',
  'POST signups/search',
  'POST outgoing-webhooks/:id/resend',
  'POST webhook-messages/:id/resend',
  'POST mails/:id/resend',
  'POST mails/:id/retry',
  'POST mails/resume',
  'POST own-calendars/read',
  'POST processing/:id/retry',
  'POST settings/mail/test',
];

test('every call of an administrator that changes something has its entry', async () => {
  const { contracts, auditActions } = await startAcademy();
  const unlogged = contracts
    .filter(({ access, method, path }) => access === 'admin' && method !== 'GET' && !path.startsWith('uploads'))
    .filter((contract) => !auditActions.some((action) => action.contract === contract));
  expect(unlogged.map(({ method, path }) => `${method} ${path}`).toSorted()).toEqual(NOT_LOGGED.toSorted());
});

test('it says in German who changed what from what to what, and leaves out secrets, failures and empty saves', async () => {
  const { admin, customer, A, B } = await withCourse();
  const earlier = (await readLog(admin)).length;
  await admin.put('user/2', { package: 'WildHeart Elite', password: 'ein anderes Geheimnis' });
  await admin.put('user/2', { firstname: 'Anna' });
  await admin.send('PUT', 'user/2', { email: 'coach@example.org' });
  await admin.patch('settings', { discreetLogin: true });
  await admin.put('settings/sales/secrets/stripe', { secret: 'whsec_geheim' });
  await admin.put('settings/mail', {
    host: '',
    port: 25,
    security: 'none',
    username: '',
    password: 'mailgeheim',
    senderName: '',
    senderEmail: '',
  });
  await admin.patch('paks/1', { pak: { modules: [{ id: 1, videos: [{ id: A.id, name: 'Ankommen' }] }] } });
  await admin.delete(`videos/${B.id}`);
  await customer.send('POST', 'user/updateme', { firstname: 'Selbst' });

  const entries = (await readLog(admin)).slice(0, -earlier).toReversed();
  expect(entries).toMatchObject([
    {
      source: 'administrator',
      actor: 'Maria Muster',
      action: 'Konto bearbeitet',
      subject: 'Anna Beispiel',
      createdAt: '2027-03-09T17:42:00.000Z',
      changes: [
        { field: 'Passwort' },
        { field: 'Paket', from: 'WildHeart Basic', to: 'WildHeart Elite' },
        { field: 'Ende', from: '9. September 2027', to: '9. November 2027' },
      ],
    },
    { action: 'Einstellungen geändert', changes: [{ field: 'Diskrete Anmeldung', from: 'nein', to: 'ja' }] },
    { subject: 'Stripe' },
    {
      action: 'Mailserver gespeichert',
      changes: [{ to: '25' }, { to: 'keine' }, { to: 'ohne Limit' }, { field: 'Passwort' }],
    },
    { action: 'Paket bearbeitet', changes: [{ field: 'Name von Video 1 in Modul 1', from: 'A', to: 'Ankommen' }] },
    { action: 'Video gelöscht', subject: 'B' },
  ]);
  expect(JSON.stringify(entries)).not.toMatch(/geheim"|argon2|anderes Geheimnis/);
});

test('imports and webhooks are in it, customers are not, and a deleted account leaves its deeds without its data', async () => {
  const { admin, customer, url, A, addCustomer } = await withCourse();
  await connectProviders(admin);
  await complete(customer, A);
  await customer.post('user/updateme', { phone: '030 23125001' });
  const form = new FormData();
  form.append('file', new Blob(['E-Mail;Ort\nkundin@example.org;Beispielstadt\nneu@example.org;\n']), 'kunden.csv');
  await admin.post('customers/import', form);
  await sendDigistore(url, 'on_payment');
  await sendDigistore(url, 'on_refund');

  expect(await readLog(admin, { source: 'import' })).toMatchObject([
    { actor: 'Maria Muster', action: 'Kunden importiert', subject: '1 neu, 1 geändert' },
    { subject: 'Anna Beispiel', changes: [{ field: 'Postadresse', from: '', to: 'Beispielstadt' }] },
    { action: 'Durch Import angelegt', subject: 'neu' },
  ]);
  expect(await readLog(admin, { source: 'webhook' })).toMatchObject([
    {
      action: 'Digistore24: Erstattung',
      changes: [{ field: 'Bestellung' }, { field: 'Zugang geschlossen', to: 'Erstattung' }],
    },
    { action: 'Digistore24: Zahlung eingegangen' },
  ]);
  expect((await readLog(admin, { userId: 2 })).map(({ action }) => action)).toEqual([
    'Durch Import geändert',
    'Konto angelegt',
  ]);

  const second = await addCustomer('zweite', { type: 'administrator' });
  await second.post('user/putusercomplete/2');
  await second.get('user/delete/2');
  await admin.delete(`user/${second.user.id}`);
  expect((await readLog(admin)).slice(1, 3)).toMatchObject(
    ['Konto gelöscht', 'Als abgeschlossen markiert'].map((action) => ({
      action,
      actor: 'Gelöschtes Konto #5',
      subject: 'Gelöschtes Konto #2',
      changes: [],
    })),
  );
});

test('mapping a product names every account that its waiting orders make', async () => {
  const { admin, url } = await startAcademy();
  await connectProviders(admin);
  for (const name of ['eins', 'zwei'])
    await sendDigistore(url, 'on_payment', { product_id: '77', order_id: name, email: `${name}@example.org` });
  await admin.post('orders/1/apply', { package: 'WildHeart Elite', remember: true });
  expect((await readLog(admin)).slice(0, 3)).toMatchObject([
    { action: 'Kauf zugeordnet', userId: 3 },
    { userId: 2 },
    { subject: 'Digistore24: 77' },
  ]);
});

test('it comes in pages, and keeps two years', async () => {
  const { admin, pass, sweep } = await startAcademy();
  for (let count = 1; count <= 51; count += 1) await admin.patch('modules/1', { name: `Name ${count}` });
  const first = await admin.post('audit-log/search', {});
  expect(first.entries).toHaveLength(50);
  const last = await admin.post('audit-log/search', { before: first.next });
  expect(last.entries.filter(({ action }) => action !== 'Angemeldet')).toMatchObject([{ subject: 'Name 1' }]);
  expect(last.next).toBeUndefined();

  pass(729 * DAY);
  await admin.patch('modules/1', { name: 'Später' });
  pass(2 * DAY);
  await sweep();
  expect(await readLog(admin)).toMatchObject([{ subject: 'Später' }, { action: 'Angemeldet' }]);
});

test("administrators' logins and downloads of personal data are in it, and customers' are not", async () => {
  const { admin, customer, logIn, url } = await withCourse();
  await connectProviders(admin);
  await sendDigistore(url, 'on_payment', { product_id: '77', email: 'ohne.konto@example.org' });
  const earlier = (await readLog(admin)).length;
  await logIn('kundin');
  await customer.raw('GET', 'user/data/json');
  await admin.send('POST', 'login', { username: admin.user.username, password: 'ein falsches Passwort' });
  await logIn(admin.user.username);
  for (const path of ['customers/export', 'customers/2/data/html', 'buyers/1/data/json', 'user/data/json'])
    expect((await admin.raw('GET', path)).status).toBe(200);
  for (const path of ['customers/2/data/pdf', 'customers/99/data/html', 'buyers/99/data/json'])
    expect((await admin.raw('GET', path)).status).toBe(404);

  expect((await readLog(admin)).slice(0, -earlier).toReversed()).toMatchObject([
    { actor: 'Maria Muster', action: 'Angemeldet', changes: [{ field: 'Gerät' }, { field: 'Mit', to: 'Passwort' }] },
    { actor: 'Maria Muster', action: 'Kundenliste exportiert' },
    { action: 'Datenauskunft heruntergeladen', subject: 'Anna Beispiel' },
    { action: 'Datenauskunft zu einem Käufer ohne Konto heruntergeladen' },
    { action: 'Eigene Daten heruntergeladen' },
  ]);
});

test("calls that run side by side keep their entries apart, and take no entry for a customer's change", async () => {
  const { admin, customer, A } = await withCourse();
  const earlier = (await readLog(admin)).length;
  const names = ['Eins', 'Zwei', 'Drei', 'Vier'];
  await Promise.all([
    ...names.map((name) => admin.post('modules', { name, packages: [1] })),
    complete(customer, A),
    customer.post('user/updateme', { phone: '030 23125001' }),
  ]);
  const entries = (await readLog(admin)).slice(0, -earlier);
  expect(entries.map(({ changes }) => changes[0].to).toSorted()).toEqual(names.toSorted());
});

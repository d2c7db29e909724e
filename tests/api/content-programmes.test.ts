import { expect, test } from 'vitest';
import { startAcademy, startMailingAcademy, withCourse } from '../support/academy';
import { objection, refusal } from '../support/client';
import { addVideo } from '../support/course';

const labelsOf = (packages) => packages.map(({ label }) => label);
const wish = (label: string) => ({ firstname: 'A', lastname: 'B', package: label });
const releasedFields = async (member) => {
  const { user } = await member.post('user/refresh');
  return [user.package, user.pack.id, user.term, user.progress];
};

test('a package gets a safe label for good, any length, a price and what it includes', async () => {
  const { admin } = await startAcademy();
  const { id: programme } = await admin.post('programmes', { name: 'Kurse' });
  const add = (name: string, more = {}) => admin.post('paks', { programme, name, ...more });

  const names = ['Alumni', 'alumni!', '=SUMME(A1;"Größe")/é?', 'Elite', '2027', '💛', 'active', '__proto__'];
  const added = [];
  for (const name of names) added.push(await add(name));
  expect(labelsOf(added)).toEqual([
    'Alumni',
    'Alumni 2',
    'SUMME A1 Groesse e',
    'Elite 2',
    'Paket 2027',
    'Paket 2',
    'Active',
    'Proto',
  ]);
  expect(added.map(({ name }) => name)).toEqual(names);

  const week = await add('Woche', { days: 7 });
  expect(week).toMatchObject({
    length: { unit: 'days', count: 7 },
    months: 1,
    accessEndsWithTerm: true,
    includes: { calls: false, community: false, workbook: false, welcomePackage: false },
    oneToOnePlan: [],
  });
  const save = (pak) => admin.send('PUT', `paks/${week.id}`, { pak });
  const saved = async (pak) => (await save(pak)).body[0];
  expect(await saved(week)).toEqual(week);
  expect((await saved({ ...week, months: 3 })).length).toEqual({ unit: 'months', count: 3 });
  const offer = { includes: { community: true }, priceText: '49 € im Monat', checkoutUrl: 'shop.example.org/kreis' };
  expect(await saved({ name: 'Kreis', length: { unit: 'while-paid' }, ...offer })).toMatchObject({
    label: 'Woche',
    length: { unit: 'while-paid' },
    includes: { calls: false, community: true },
    checkoutUrl: 'https://shop.example.org/kreis',
  });
  expect(JSON.stringify((await admin.post('audit-log/search', {})).entries[0])).toMatch(
    /Laufzeit.*3 Monate.*Solange bezahlt/,
  );
  expect(await saved({ accessEndsWithTerm: null, checkoutUrl: '' })).not.toHaveProperty('accessEndsWithTerm');

  expect(await save({ name: 'X', checkoutUrl: 'javascript:alert(1)' })).toEqual(
    objection({ 'pak.checkoutUrl': 'invalid-link' }),
  );
  expect(await save({ length: { unit: 'months', count: 37 } })).toEqual(objection({ 'pak.length': 'invalid' }));
  expect(await admin.get(`paks/${week.id}`)).toMatchObject({ name: 'Kreis', checkoutUrl: '' });
  expect(await admin.send('POST', 'paks', { programme, name: 'X', months: 1, days: 1 })).toEqual(
    objection({ days: 'invalid' }),
  );
  expect(await admin.send('POST', 'paks', { programme: 99, name: 'X' })).toEqual(objection({ programme: 'invalid' }));
});

test('a new package can be ranked below another of its programme', async () => {
  const { admin, customer } = await withCourse();
  const other = await admin.post('programmes', { name: 'Atem' });
  const alumni = { name: 'Alumni', months: 12, smallerThan: 1 };
  expect(await admin.send('POST', 'paks', { ...alumni, programme: other.id })).toEqual(
    objection({ smallerThan: 'invalid' }),
  );
  const { id } = await admin.post('paks', { ...alumni, programme: 1 });
  expect((await admin.get('programmes')).map(({ packages }) => packages.map((each) => each.id))).toEqual([
    [id, 1, 2, 3],
    [],
  ]);
  expect((await customer.get('programmes/1/upgrades')).map(({ label }) => label)).toEqual([
    'WildHeart Elite',
    'WildHeart Ultimate',
  ]);
});

test("ordering and archiving change nobody's access, and upgrades are asked for in each programme", async () => {
  const { admin, customer, addCustomer } = await withCourse();
  const { id: programme } = await admin.post('programmes', { name: 'Atem' });
  const small = await admin.post('paks', { programme, name: 'Atem klein', days: 10 });
  const large = await admin.post('paks', { programme, name: 'Atem groß', days: 40 });
  await admin.post(`customers/${customer.user.id}/enrolments`, { package: small.label });
  const before = [await releasedFields(customer), await releasedFields(admin)];

  const taster = await admin.post('paks/1/copy', { name: 'Schnuppern' });
  expect(taster).toMatchObject({ rank: 2, active: false, moduleCount: 14, months: 6, oneToOnePlan: [] });
  expect(taster.includes).toEqual({ calls: false, community: false, workbook: true, welcomePackage: true });
  await admin.put(`paks/${taster.id}`, { pak: { active: true } });
  const rank = (id: number, ids: number[]) => admin.send('PUT', `programmes/${id}/package-order`, { ids });
  expect((await rank(1, [taster.id, 1])).body[0].packages.map(({ id }) => id)).toEqual([taster.id, 1, 2, 3]);
  expect(await admin.put('programme-order', { ids: [programme, 1] })).toMatchObject([{ name: 'Atem' }, { id: 1 }]);
  expect([await releasedFields(customer), await releasedFields(admin)]).toEqual(before);
  expect((await addCustomer('neu')).user.package).toBe('WildHeart Basic');

  const upgradesIn = (id: number) => customer.get(`programmes/${id}/upgrades`);
  const pending = async () => (await customer.get('user/requests')).filter((each) => each.pending);
  expect(await upgradesIn(programme)).toMatchObject([{ label: 'Atem gross', termEnd: '2027-04-18' }]);
  expect(await upgradesIn(99)).toEqual([]);
  for (const label of ['WildHeart Elite', large.label]) await customer.post('user/changepackage', wish(label));
  expect(await pending()).toMatchObject([{ upgrade: { programmeId: programme, termEnd: '2027-04-18' } }, {}]);
  expect(await rank(programme, [large.id, small.id])).toEqual(refusal(409, 'rank-decides-access'));
  await customer.delete('user/changepackage');
  const [request, ...others] = await pending();
  expect([request.upgrade.to, others]).toEqual(['Atem groß', []]);
  await admin.post(`requests/${request.id}/accept`, {});
  expect(await rank(programme, [large.id, small.id])).toEqual(refusal(409, 'rank-decides-access'));

  await admin.put('paks/2', { pak: { archived: true } });
  expect(labelsOf(await customer.get('user/upgrades'))).toEqual(['WildHeart Ultimate']);
  await admin.patch('programmes/1', { archived: true });
  await admin.put('paks/3', { pak: await admin.get('paks/3') });
  expect(await customer.get('user/upgrades')).toEqual([]);
  expect(await customer.send('POST', 'user/changepackage', wish('WildHeart Ultimate'))).toEqual(
    objection({ package: 'package-unavailable' }),
  );
  expect(await releasedFields(customer)).toEqual(before[0]);
  await admin.patch('programmes/1', { archived: false });
  expect(labelsOf(await customer.get('user/upgrades'))).toEqual(['WildHeart Ultimate']);
});

test('only what nothing refers to is deleted, and its videos come back from the bin to nobody', async () => {
  const { admin, addCustomer } = await startAcademy();
  const remove = (path: string) => admin.send('DELETE', path);
  for (const id of [1, 2]) await admin.delete(`paks/${id}`);
  expect(await remove('paks/3')).toEqual(refusal(409, 'last-package'));

  const { id: programme } = await admin.post('programmes', { name: 'Atem', order: 'free' });
  const add = (name: string) => admin.post('paks', { programme, name, months: 1 });
  const [held, asked, sold, spare] = [await add('Eins'), await add('Zwei'), await add('Drei'), await add('Vier')];
  const customer = await addCustomer('kundin', { package: held.label });
  await customer.post('user/changepackage', wish(asked.label));
  await admin.put('settings/sales/products', { provider: 'digistore24', productId: '77', package: sold.label });
  expect(await remove(`paks/${held.id}`)).toEqual(refusal(409, 'still-held'));
  expect(await remove(`programmes/${programme}`)).toEqual(refusal(409, 'still-held'));
  expect(await remove(`paks/${sold.id}`)).toEqual(refusal(409, 'still-sold'));

  const own = await admin.post('modules', { name: 'Eigenes', packages: [asked.id] });
  await addVideo(admin, own.id, 'Bleibt');
  expect(await remove(`paks/${asked.id}`)).toEqual(refusal(409, 'still-in-use'));
  expect([await admin.get('bin'), (await admin.get(`modules/${own.id}`)).number]).toEqual([[], 1]);

  const shared = await admin.post('modules', { name: 'Geteilt', packages: [held.id] });
  expect(await admin.send('POST', `paks/${spare.id}/modules`, { modules: [25] })).toEqual(
    objection({ modules: 'invalid' }),
  );
  expect((await admin.post(`paks/${spare.id}/modules`, { modules: [shared.id] })).moduleCount).toBe(1);
  await admin.delete(`paks/${spare.id}`);
  expect((await admin.get(`modules/${shared.id}`)).packages).toEqual([held.id]);

  const copy = await admin.post(`programmes/${programme}/copy`, { name: 'Atem 2' });
  const bonus = await admin.post('modules', { packages: [copy.packages[0].id] });
  const giveTo = (packages) =>
    admin.put(`modules/${bonus.id}/bonus`, { audience: { programmes: [], packages, groups: [] } });
  await giveTo([held.id]);
  expect(await remove(`programmes/${copy.id}`)).toEqual(refusal(409, 'bonus-still-given'));
  await giveTo([copy.packages[1].id]);
  await admin.delete(`programmes/${copy.id}`);
  expect(await remove(`programmes/${copy.id}`)).toEqual(refusal(404, 'not-found'));
  await admin.post(`bin/${(await admin.get('bin'))[0].id}/restore`);
  const back = (await admin.get('programmes')).at(-1);
  expect(back).toMatchObject({
    name: 'Atem 2',
    order: 'free',
    packages: [{ name: 'Aus dem Papierkorb', active: false }],
  });
  expect((await admin.get(`paks/${back.packages[0].id}`)).modules).toMatchObject([{ videos: [{ name: 'Bleibt' }] }]);
});

test('the mail about an upgrade without an end names no last day', async () => {
  const { admin, addCustomer, deliver } = await startMailingAcademy();
  const { label } = await admin.post('paks', { programme: 1, name: 'Alumni' });
  await (await addCustomer()).post('user/changepackage', wish(label));
  await deliver();
  await admin.post('requests/1/accept', { text: 'Sehr gern' });
  expect(await deliver()).toMatchObject([{ text: expect.stringMatching(/kein\sEnddatum.*Sehr gern/s) }]);
});

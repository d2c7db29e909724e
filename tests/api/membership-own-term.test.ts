import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startMailingAcademy } from '../support/academy';
import { PASSWORD } from '../support/client';
import { codeIn, withApiKey } from '../support/connections';
import { connectProviders, sendDigistore } from '../support/payments';
import { addProgramme, audienceOf } from '../support/programmes';
import { linkIn } from '../support/smtp';

async function startCourse(packages: Record<string, object>) {
  const academy = await startMailingAcademy();
  const { admin, url } = academy;
  await connectProviders(admin);
  const course = await addProgramme(admin, 'Kurs', packages);
  const shop = await withApiKey(admin);
  const sell = (productId: string, label: string, group?: number) =>
    admin.put('settings/sales/products', { provider: 'digistore24', productId, package: label, group });
  const tell = (event: string, email: string, product_id: string) =>
    sendDigistore(url, event, { product_id, order_id: email + product_id, email });
  async function standing(email: string) {
    const [access] = (await shop.post('connect/customers/search', { email })).customer.programmes;
    return `${access.package.label} ${access.start} ${access.end} ${access.barrier ?? 'open'}`;
  }
  return { ...academy, ...course, shop, sell, tell, standing };
}

test('what is bought after a free sign-up has its own term and pace, even if the free package ranks higher', async () => {
  const course = await startCourse({ Voll: { months: 2 }, Gratis: { months: 12 } });
  const { admin, guest, deliver, logIn, shop, sell, tell, standing, pass, packs, videos } = course;
  const { page } = await admin.put(`paks/${packs[1].id}/signup-page`, { on: true });
  const later = await admin.post('modules', { name: 'Woche zwei', packages: [packs[0].id] });
  await admin.patch(`modules/${later.id}`, { release: { afterDays: 7 } });
  const group = await admin.post('groups', { programme: course.id, name: 'Mai', startsOn: '2027-05-01' });
  await sell('voll', 'Voll');
  await sell('mai', 'Voll', group.id);
  const people = ['ida', 'jana', 'kim', 'lea'].map((name) => `${name}@example.org`);
  const [buyer, keyed, waiting, byHand] = people;
  for (const email of people) {
    await guest.post(`signup/${page.url.split('/').at(-1)}`, { email, consent: true });
    const token = codeIn(linkIn((await deliver())[0]));
    await guest.post('signup-links/confirm', { token, firstname: 'Gast', password: PASSWORD });
  }

  pass(30 * DAY);
  await tell('on_payment', buyer, 'voll');
  await tell('on_payment', waiting, 'mai');
  const [told] = (await deliver()).filter(({ to }) => to.includes(waiting));
  expect(told.text).toMatch(/Es geht am 1\.\sMai\s2027 los/);
  const outcomes = [];
  for (const label of ['Gratis', 'Voll', 'Voll'])
    outcomes.push((await shop.post('connect/enrolments', { email: keyed, package: label })).outcome);
  expect(outcomes).toEqual(['unchanged', 'enrolled', 'unchanged']);
  await admin.put(`user/${(await logIn(byHand)).user.id}`, { package: 'Voll' });
  const [free, paid] = ['Gratis 2027-03-09 2028-03-09 open', 'Voll 2027-04-08 2027-06-08 open'];
  expect(await Promise.all(people.map(standing))).toEqual([paid, paid, free, paid]);
  const ida = await logIn(buyer);
  expect(ida.user.opensOn).toEqual({ [later.id]: '2027-04-15' });
  expect(ida.user.progress[videos[0].key]).toBe('unlocked');
  const mailing = { subject: 'Bald', message: 'Es geht los.', to: audienceOf({ groups: [group.id] }) };
  expect((await admin.post('mailings', mailing)).recipients).toBe(1);

  await tell('on_refund', buyer, 'voll');
  expect(await standing(buyer)).toBe(free);
  pass(62 * DAY);
  expect([await standing(keyed), await standing(waiting)]).toEqual([free, 'Voll 2027-05-01 2027-07-01 open']);
});

test('a smaller package without an end does not make a larger one endless, in whichever order they come', async () => {
  const { admin, logIn, shop, sell, tell, standing, pass } = await startCourse({ Klein: {}, Gross: { months: 2 } });
  for (const label of ['Klein', 'Gross']) await sell(label, label);
  const [up, down, keyed, asking] = ['ida', 'jana', 'kim', 'lea'].map((name) => `${name}@example.org`);
  for (const label of ['Klein', 'Gross']) {
    await tell('on_payment', up, label);
    await shop.post('connect/enrolments', { email: keyed, package: label });
  }
  for (const label of ['Gross', 'Klein']) await tell('on_payment', down, label);
  const names = { firstname: 'Lea', lastname: 'Beispiel' };
  await admin.post('user', { ...names, username: 'lea', email: asking, password: PASSWORD, package: 'Klein' });
  await (await logIn('lea')).post('user/changepackage', { ...names, package: 'Gross' });
  await admin.post(`requests/${(await admin.get('requests')).pending[0].id}/accept`, {});

  const packages = async () =>
    (await Promise.all([up, down, keyed, asking].map(standing))).map((each) => each.replace(/ .* /, ' '));
  expect(await packages()).toEqual(Array(4).fill('Gross open'));
  pass(63 * DAY);
  expect(await packages()).toEqual(Array(4).fill('Klein open'));
});

test("a key's group makes nobody wait for an upgrade, and sells no term that is nearly over", async () => {
  const { admin, id, shop, standing } = await startCourse({ Klein: { months: 1 }, Gross: { months: 2 } });
  await admin.post('groups', { programme: id, name: 'Januar', startsOn: '2027-01-01' });
  await admin.post('groups', { programme: id, name: 'April', startsOn: '2027-04-01' });
  const email = 'ida@example.org';
  await shop.post('connect/enrolments', { email, package: 'Klein', group: 'Januar' });
  expect(await standing(email)).toBe('Klein 2027-03-09 2027-04-09 open');
  await shop.post('connect/enrolments', { email, package: 'Gross', group: 'April' });
  expect(await standing(email)).toBe('Gross 2027-03-09 2027-05-09 open');
});

import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';

async function withJournal() {
  const academy = await startAcademy();
  const customer = await academy.addCustomer();
  return {
    ...academy,
    customer,
    write: (key: string, text: string, more = {}) => customer.put(`journal/${key}`, { text, ...more }),
    texts: async () => (await customer.get('journal')).map(({ text }) => text),
  };
}

test('entries come newest first, keep their date through an edit, and can be deleted twice', async () => {
  const { customer, write, texts, pass } = await withJournal();
  const first = await write('a', ' Erster Tag 🌿 ');
  expect(first).toEqual({ key: 'a', text: 'Erster Tag 🌿', writtenAt: '2027-03-09T17:42:00.000Z' });
  pass(DAY);
  await write('b', 'Zweiter Tag');
  expect(await write('a', 'Anders')).toEqual({ ...first, text: 'Anders' });
  expect(await texts()).toEqual(['Zweiter Tag', 'Anders']);

  for (let time = 0; time < 2; time++) expect(await customer.delete('journal/b')).toEqual({ kept: false });
  expect(await texts()).toEqual(['Anders']);
});

test('an entry that has waited keeps its time, unless the clock of its device cannot be right', async () => {
  const { write, pass } = await withJournal();
  pass(3 * DAY);
  const timeOf = async (key, writtenAt) => (await write(key, 'Text', { writtenAt })).writtenAt;
  expect(await timeOf('a', '2027-03-10T08:00:00.000Z')).toBe('2027-03-10T08:00:00.000Z');
  expect(await timeOf('b', '2031-01-01T00:00:00.000Z')).toBe('2027-03-12T17:42:00.000Z');
  expect(await timeOf('c', '1970-01-01T00:00:00.000Z')).toBe('2027-03-09T17:42:00.000Z');
});

test('an entry that is sent several times at once, without an idempotency key, is stored once', async () => {
  const { write, texts } = await withJournal();
  await Promise.all([1, 2, 3, 4].map(() => write('a', 'Einmal', { basis: '' })));
  expect(await texts()).toEqual(['Einmal']);
});

test('two devices that change one entry keep both texts, and each goes on with its own', async () => {
  const { customer, write, texts } = await withJournal();
  const { writtenAt } = await write('a', 'Anfang');
  await write('a', 'Am Laptop', { basis: 'Anfang' });
  const beside = await write('a', 'Am Handy', { basis: 'Anfang' });
  expect([beside.key === 'a', beside.writtenAt]).toEqual([false, writtenAt]);
  await write('a', 'Am Handy', { basis: 'Anfang' });
  await write('a', 'Am Handy, weiter', { basis: 'Am Handy' });
  expect(await texts()).toEqual(['Am Handy, weiter', 'Am Laptop']);

  expect(await customer.delete('journal/a', { basis: 'Anfang' })).toEqual({ kept: true });
  expect(await customer.delete('journal/a', { basis: 'Am Handy, weiter' })).toEqual({ kept: false });
  expect(await texts()).toEqual(['Am Laptop']);
});

test('an edit brings back an entry that another device has deleted', async () => {
  const { customer, write, texts } = await withJournal();
  await write('a', 'Anfang');
  await customer.delete('journal/a');
  await write('a', 'Anfang und mehr', { basis: 'Anfang' });
  expect(await texts()).toEqual(['Anfang und mehr']);
});

test('an empty or too long entry and a wrong key are refused, and the stored text stays', async () => {
  const { customer, write, texts } = await withJournal();
  const longest = 'ä'.repeat(20_000);
  await write('a', longest);
  const put = (text, key = 'a') => customer.send('PUT', `journal/${key}`, { text });
  expect(await put(`${longest}ä`)).toEqual(objection({ text: 'entry-too-long' }));
  expect(await put('  ')).toEqual(objection({ text: 'required' }));
  expect(await put('Text', 'a%00b')).toEqual(refusal(404, 'not-found'));
  expect(await texts()).toEqual([longest]);
});

test('nobody else reads, changes or deletes her entry, even under the same key', async () => {
  const { admin, addCustomer, customer, write, texts } = await withJournal();
  await write('a', 'Geheimnis');
  for (const other of [admin, await addCustomer('andere')]) {
    expect(await other.get('journal')).toEqual([]);
    expect(await other.get('user/workbook/use')).toEqual({ hasEntries: false });
    await other.put('journal/a', { text: 'Meins' });
    await other.delete('journal/a');
  }
  expect(await texts()).toEqual(['Geheimnis']);

  const download = async (client, path) => (await client.raw('GET', path)).text();
  for (const format of ['json', 'html']) {
    expect(await download(customer, `user/data/${format}`)).toContain('Geheimnis');
    expect(await download(admin, `customers/${customer.user.id}/data/${format}`)).not.toMatch(/Geheimnis|Tagebuch/);
  }
});

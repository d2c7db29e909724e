import { expect, test } from 'vitest';
import { startMailingAcademy } from '../support/academy';
import { objection } from '../support/client';
import { linkIn, tokenIn } from '../support/smtp';

const letter = { subject: 'Für dich, {Vorname}', message: 'erste Zeile.\n\nZweiter Absatz aus der {academy}.' };

test('a mail goes to one customer, a package or all active ones, each on her own, as previewed', async () => {
  const { admin, addCustomer, deliver } = await startMailingAcademy();
  await addCustomer('basic', { firstname: '<b>{nachname}</b>' });
  for (const name of ['elite', 'pause', 'fertig']) await addCustomer(name, { package: 'WildHeart Elite' });
  await admin.post('customers/4/pause');
  await admin.post('user/putusercomplete/5');
  async function mail(to) {
    await admin.post('mailings', { ...letter, to });
    return deliver();
  }

  const preview = await admin.post('mailings/preview', { ...letter, to: 'active' });
  expect(preview).toMatchObject({
    recipients: 2,
    sample: {
      subject: 'Für dich, <b>{nachname}</b>',
      body: { paragraphs: ['erste Zeile.', 'Zweiter Absatz aus der WildHeart Academy.'] },
    },
  });
  expect(await deliver()).toEqual([]);

  const all = await mail('active');
  expect(all).toMatchObject([
    { to: ['basic@example.org'], subject: preview.sample.subject },
    { to: ['elite@example.org'], subject: 'Für dich, Anna' },
  ]);
  expect(all[0].html).not.toContain('<b>');
  expect(await mail('WildHeart Elite')).toMatchObject([{ to: ['elite@example.org'] }]);
  expect(await mail(5)).toMatchObject([{ to: ['fertig@example.org'] }]);
  expect(await admin.send('POST', 'mailings', { ...letter, to: 'WildHeart Ultimate' })).toEqual(
    objection({ to: 'nobody' }),
  );
  expect(await admin.send('POST', 'mailings', { ...letter, message: '{vornme}', to: 2 })).toEqual(
    objection({ message: 'unknown-placeholder' }),
  );
});

test('a repeated mailing reaches nobody twice, and a password link does not wait behind it', async () => {
  const { admin, addCustomer, guest, deliver } = await startMailingAcademy();
  await addCustomer();
  await Promise.all([1, 2].map(() => admin.post('mailings', { ...letter, to: 'active', key: 'einmal' })));
  await guest.post('user/passwordforgot', { email: 'kundin@example.org' });
  expect((await deliver()).map(({ subject }) => subject)).toEqual([
    'WildHeart Academy: Wähle dein neues Passwort',
    'Für dich, Anna',
  ]);
});

test('the list shows a failure with its cause, retries at once, and holds no password link', async () => {
  const { admin, smtp, deliver } = await startMailingAcademy();
  await smtp.stop();
  for (const name of ['a', 'b']) await admin.post('user', { email: `${name}@example.org` });
  await deliver();
  expect((await admin.get('mails')).troubled).toMatchObject([
    { id: 2 },
    { to: 'a@example.org', status: 'queued', problem: 'unreachable' },
  ]);

  await smtp.start();
  await admin.post('mails/2/discard');
  await admin.post('mails/1/retry');
  await admin.post('mails/2/retry');
  const [mail, ...more] = await deliver();
  expect([mail.to, more]).toEqual([['a@example.org'], []]);
  await admin.post('mails/1/retry');
  expect(await deliver()).toEqual([]);
  expect(await admin.get('mails')).toMatchObject({ troubled: [], others: [{ status: 'dropped' }, { status: 'sent' }] });
  expect(JSON.stringify(await admin.get('mails/1'))).not.toContain(tokenIn(linkIn(mail)));
});

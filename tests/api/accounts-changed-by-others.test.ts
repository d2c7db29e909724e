import { expect, test } from 'vitest';
import { startMailingAcademy } from '../support/academy';
import { PASSWORD, refusal } from '../support/client';
import { enableCodes } from '../support/second-factors';
import { linkIn, tokenIn } from '../support/smtp';
import { importFile } from '../support/tables';

const NEW_PASSWORD = 'acht zahme Herzen';
const summaryOf = (mails) => mails.map(({ to, subject }) => `${to}: ${subject}`).sort();

async function withCustomer() {
  const academy = await startMailingAcademy();
  const customer = await academy.addCustomer();
  await academy.deliver();
  return { ...academy, customer };
}

test('she hears of a password and of an address that the coach sets, at the address that she had', async () => {
  const { admin, deliver } = await withCustomer();
  await admin.put('user/2', { phone: '030 1', email: 'kundin@example.org', password: '' });
  expect(await deliver()).toEqual([]);

  await admin.put('user/2', { password: NEW_PASSWORD });
  await admin.put('user/2', { email: 'anders@example.org' });
  await admin.put('user/2', { email: 'dritte@example.org', password: PASSWORD });
  const mails = await deliver();
  expect(summaryOf(mails)).toEqual([
    'anders@example.org: Dein Passwort und deine E-Mail-Adresse wurden geändert',
    'kundin@example.org: Dein Passwort wurde geändert',
    'kundin@example.org: Deine E-Mail-Adresse wurde geändert',
  ]);
  expect(JSON.stringify(mails)).toContain('lautet jetzt anders@example.org');
  expect(JSON.stringify(mails)).not.toContain('Herzen');
});

test('the warning about removed one-time codes does not follow a new address, and no warning can be discarded', async () => {
  const { admin, customer, deliver, services, db } = await withCustomer();
  await enableCodes(customer, services.clock());
  await deliver();
  await admin.delete('user/2/second-factors');
  await admin.put('user/2', { email: 'anders@example.org' });
  for (const { id } of await db.selectFrom('mails').select('id').where('status', '=', 'queued').execute())
    expect(await admin.send('POST', `mails/${id}/discard`)).toEqual(refusal(409, 'warning-must-go'));
  expect(summaryOf(await deliver())).toEqual([
    'kundin@example.org: Deine Anmeldedaten wurden geändert',
    'kundin@example.org: Deine E-Mail-Adresse wurde geändert',
  ]);
});

test('her own new password warns nobody, and an import changes neither her password nor her address', async () => {
  const { admin, customer, guest, deliver, logIn } = await withCustomer();
  await customer.post('user/updateme', { email: 'neu@example.org' });
  await deliver();
  await guest.post('user/passwordforgot', { email: 'neu@example.org' });
  const token = tokenIn(linkIn((await deliver())[0]));
  await guest.post('user/resetpassword', { token, newpassword: NEW_PASSWORD, confirmpassword: NEW_PASSWORD });
  await importFile(admin, `E-Mail;Telefon;Passwort\nkundin@example.org;030 2;${PASSWORD}\n`);
  expect(await deliver()).toEqual([]);
  expect((await logIn('kundin', NEW_PASSWORD)).user.email).toBe('neu@example.org');
});

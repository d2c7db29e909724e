import { avatarForm, pictureForm } from '../avatar';
import { everyDay } from '../booking';
import type { Client } from '../client';
import { connectProviders } from '../payments';

/** Makes each call that stores a setting. The table has no row for one that was never set. */
export async function storeEverySetting(admin: Client, guest: Client) {
  await admin.patch('settings', await admin.get('settings'));
  await admin.put('settings/mail', await admin.get('settings/mail'));
  await connectProviders(admin);
  await admin.put('group-calls/rule', { weekday: 2, time: '19:00', minutes: 90 });
  await admin.put('wording/texts/logout', { text: 'Tschüss' });
  await admin.put('wording/mails/invitation', { subject: 'Beispiel', text: 'Ein Beispieltext' });
  const logo = new FormData();
  logo.append('logo', (await avatarForm()).get('avatar'));
  await admin.put('logo', logo);
  await admin.put('portrait', await pictureForm('portrait'));
  await admin.put('availability', { minutes: 60, windows: everyDay() });
  await admin.put('settings/sales/shop-sales', { muted: true });
  await admin.put('settings/ping', { url: '' });
  // The signing keys are made at their first use.
  await guest.post('login/passkey/options');
  await guest.send('POST', 'unsubscribe/1-call-sample');
}

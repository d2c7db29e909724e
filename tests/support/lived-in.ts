import { expect, onTestFinished } from 'vitest';
import { webhookEvents } from '../../src/contracts/connections/webhooks';
import { indexCaptions } from '../../src/server/areas/learning/search/indexing';
import { HOUR, MINUTE } from '../../src/server/platform/clock';
import { startAcademy, startMailServer } from './academy';
import { addQuestions, photoForm } from './answers';
import { addAssistant } from './assistant';
import { avatarForm, pictureForm } from './avatar';
import { everyDay, slotsOf } from './booking';
import { google, startProvider } from './calendars';
import { addCustomer, createClient, logIn, PASSWORD } from './client';
import { signUpTwice, startReceiver } from './connections';
import { addAttachment, addCaptions, addRecording, addUploadedVideo, addVideo, complete } from './course';
import { checkout, connectProviders, sendDigistore, sendStripe } from './payments';
import { addChallenge, audienceOf } from './programmes';
import { addPasskey, enableCodes } from './second-factors';
import { sound } from './sounds';
import { importFile } from './tables';
import { viewAs } from './viewing';

// Each step gets the academy and all that the steps before it have returned.

async function dress({ admin }) {
  await admin.patch('settings', { academyName: 'Beispiel Academy', meetingUrl: 'https://example.org/call' });
  await admin.put('wording/texts/logout', { text: 'Tschüss' });
  await admin.put('wording/mails/invitation', { subject: 'Schön, dass du da bist' });
  await admin.put('logo', await pictureForm('logo'));
  await admin.put('portrait', await pictureForm('portrait', 'olive'));
  await admin.put('welcome-video', { url: 'https://videos.example.org/willkommen.mp4' });
}

/** The stored addresses are on the loopback interface, which an academy refuses unless it is told otherwise. */
async function connect({ admin }) {
  const [receiver, calendar] = [await startReceiver(), await startProvider(google)];
  for (const { stop } of [receiver, calendar]) onTestFinished(stop);
  await admin.post('outgoing-webhooks', { name: 'Newsletter', url: receiver.url, events: webhookEvents });
  await admin.post('own-calendars', { address: calendar.address });
  await connectProviders(admin);
  return { apiKey: (await admin.post('api-keys', { name: 'Shop' })).key };
}

async function buildCourse({ admin }) {
  await admin.patch('programmes/1', { offline: true });
  const video = await addUploadedVideo(admin, 1, 'Ankommen');
  const linked = await addVideo(admin, 1, 'Zweites');
  const audio = await addUploadedVideo(admin, 1, 'Atempause', sound('mp3', 1));
  const { markdown } = await admin.post('pictures', await pictureForm('image', 'navy'));
  const text = await addVideo(admin, 1, 'Zum Lesen', { text: `Ein **Nein** genügt.\n\n${markdown}` });
  const exercise = await addQuestions(admin);
  const checkIn = await addQuestions(admin, [
    { kind: 'scale', text: 'Wie war deine Woche?', scale: { steps: 5 }, weekly: true },
  ]);
  await addVideo(admin, 1, 'Entwurf', { text: 'Noch nicht fertig', draft: true });
  const last = await addVideo(admin, 2, 'Später');
  await addVideo(admin, 3, 'Gesperrt');
  await admin.patch('modules/1', { introduction: 'Komm *in Ruhe* an.' });
  await admin.patch('modules/3', { release: { afterDays: 30 } });
  await admin.put('modules/1/cover', await pictureForm('image', 'maroon'));
  await addCaptions(admin, `videos/${video.id}`);
  await addAttachment(admin, 'modules/1', 'Übung.pdf');
  await admin.put('workbook', { name: 'Workbook.pdf', upload: await admin.upload(Buffer.from('%PDF Workbook')) });
  await addRecording(admin, '2027-03-04 Mut.mp4');
  await addVideo(admin, 25, 'Geschenk');
  await admin.put('modules/25/bonus', { audience: audienceOf() });
  return { lessons: { video, linked, audio, text, exercise, checkIn, last } };
}

async function sell({ admin, url, services, apiKey }) {
  await sendDigistore(url, 'on_payment');
  const group = await admin.post('groups', { programme: 1, name: 'Frühling', startsOn: '2027-03-01' });
  const customer = await addCustomer(admin, 'kundin', { package: 'WildHeart Elite', group: group.id });
  const buyer = { customer_details: { email: 'stella@example.org', name: 'Stella Muster' } };
  await sendStripe(url, services.clock(), 'checkout.session.completed', checkout(buyer));
  await sendDigistore(url, 'on_payment', { order_id: 'WAITING', product_id: '77', email: 'wanda@example.org' });
  await importFile(admin, 'Name;E-Mail;Paket;Start\nIda Muster;ida@example.org;Basic;1.2.2027\n');
  const shop = createClient(url, { authorization: `Bearer ${apiKey}` });
  await shop.post('connect/enrolments', { email: 'sonja@example.org', firstname: 'Sonja', package: 'WildHeart Basic' });

  await sendDigistore(url, 'on_payment', { order_id: 'ERASED', email: 'erna@example.org' });
  const erased = (await admin.get('user/getactiveusers')).users.find(({ email }) => email === 'erna@example.org');
  await admin.delete(`user/${erased.id}`);
  await sendDigistore(url, 'on_payment', { order_id: 'UNSIGNED' }, 'a former passphrase');
  return { customer, group };
}

async function learn({ admin, customer, lessons }) {
  const { video, linked, audio, text, exercise, checkIn, last } = lessons;
  await customer.get('home');
  await customer.post('user/updateme', await avatarForm());
  await customer.put(`videos/${video.id}/position`, { seconds: 1 });
  await customer.post(`videos/${video.id}/notes`, { seconds: 1, text: 'Meine Notiz' });
  await customer.put('recordings/1/position', { seconds: 1 });
  await complete(customer, video, linked, audio, text);
  await customer.put(exercise.to.text, { value: 'Am Freitag', shared: true });
  await customer.put(exercise.to.scale, { value: 4 });
  await customer.put(exercise.to.choice, { value: 'Familie' });
  await customer.put(exercise.to.checklist, { value: ['Pause', 'Schlaf'] });
  await customer.put(exercise.to.photo, await photoForm());
  await complete(customer, exercise);
  await customer.put(checkIn.to.scale, { value: 3 });
  await complete(customer, checkIn);
  await customer.put(`videos/${last.id}/position`, { seconds: 7 });
  await customer.put('journal/erster', { text: 'Nur für mich' });
  await admin.put(`customers/${customer.user.id}/bonus-modules`, { module: 25, given: true });
}

async function editCourse({ admin, customer, lessons }) {
  const binned = await addVideo(admin, 2, 'Gelöscht');
  await admin.patch(`videos/${lessons.linked.id}`, { moduleId: 2 });
  await admin.post(`customers/${customer.user.id}/progress`, { upToModule: 2 });
  await customer.put(`videos/${binned.id}/position`, { seconds: 1 });
  await admin.delete(`videos/${binned.id}`);
  await admin.patch(`customers/${customer.user.id}/openings`, { module: 3, early: true });
}

async function finish(academy) {
  const { admin, customer } = academy;
  const { programme, pack, X, Y } = await addChallenge(admin);
  await admin.patch(`programmes/${programme.id}/ending-settings`, { on: true, certificate: true, farewell: 'Danke!' });
  await admin.post(`customers/${customer.user.id}/enrolments`, { package: pack.label });
  await complete(customer, X, Y);
  await customer.patch(`programmes/${programme.id}/feedback`, { answers: [{ question: 'Wie war es?', text: 'Gut' }] });
  await customer.put(`programmes/${programme.id}/feedback/quoting`, { quoting: 'first-name' });
  await signUpTwice(academy, 'ida@example.org');
  return { finished: programme };
}

async function talk({ admin, customer, group, pass }) {
  const { id } = customer.user;
  const assistant = await addAssistant(admin);
  await customer.post('user/support', { firstname: 'Anna', lastname: 'Beispiel', theme: 'Frage', message: 'Grüße' });
  pass(HOUR);
  await admin.post('requests/1/replies', { text: 'Gern' });
  pass(HOUR);
  const screenshots = [(await customer.post('user/screenshots', await pictureForm('photo'))).name];
  await customer.post('user/requests/1/messages', { text: 'So sieht es aus', screenshots });
  pass(HOUR);
  await assistant.post('requests/1/replies', { text: 'Jetzt geht es' });
  await customer.post('user/changepackage', { firstname: 'Anna', lastname: 'Beispiel', package: 'WildHeart Ultimate' });
  await admin.post('threads/1/messages', { text: 'Wie mutig!' });
  await admin.post('saved-replies', { title: 'Dank', text: 'Danke, {vorname}!' });
  await admin.post(`customers/${id}/coach-notes`, { text: 'Mutig' });
  await assistant.patch('customers/2', { welcomePackageSent: true });
  await admin.post(`customers/${id}/put-off`, { key: 'welcome-package', days: 3 });
  await admin.patch('settings', { remindOfCall: true });
  await customer.put('reminders', { kind: 'call', wanted: false });
  await admin.post('mailings', { to: id, subject: 'Für {vorname}', message: 'Schön, dass du dabei bist.' });
  for (const to of [audienceOf({ groups: [group.id] }), { people: [2, id], name: 'Auswahl' }])
    await admin.post('scheduled-mailings', {
      to,
      subject: 'Bald',
      message: 'Im Juni',
      date: '2027-06-01',
      time: '09:00',
    });
  return { assistant };
}

async function meet({ admin, customer, group }) {
  const { id } = customer.user;
  await admin.post('group-calls/2027-03-22/cancel');
  await customer.post('group-calls/2027-03-15/topics', { text: 'Mein Thema' });
  const series = { title: 'Frühlingsrunde', date: '2027-03-12', time: '18:00', minutes: 60, everyWeeks: 2 };
  await admin.post('call-series', { ...series, audience: audienceOf({ groups: [group.id] }) });
  await customer.get('calendar-link');
  await admin.post('customers/2/one-to-one-calls', { date: '2027-03-20', time: '10:00', held: false });

  await admin.patch('paks/2', { pak: { oneToOnePlan: [1, 2] } });
  const daysOff = [{ from: '2027-03-17', to: '2027-03-18' }];
  await admin.put('availability', { minutes: 60, weeksAhead: 2, windows: everyDay(), daysOff });
  await admin.post('own-calendars/read');
  const [startsAt] = await slotsOf(admin);
  const call = await customer.post('bookings', { startsAt, topic: 'Grenzen', timeZone: 'Europe/Lisbon', programme: 1 });
  await admin.put(`customers/${id}/call-note`, { callId: call.id, text: 'Nach Freitag fragen', replaces: '' });
  await viewAs(admin, id);
}

async function secure({ admin, guest, customer, services }) {
  const guarded = await addCustomer(admin, 'sicher');
  await addPasskey(guarded, services.config.baseUrl);
  await admin.put(`user/${guarded.user.id}`, { email: 'sicherer@example.org' });
  await guest.post('login/link', { email: customer.user.email });
  await customer.send('PUT', 'journal/zweiter', { text: 'Einmal' }, { 'idempotency-key': 'einmal' });
  return { codeSecret: (await enableCodes(guarded, services.clock())).secret };
}

/** The mail server is taken out again, so that no copy of the folder sends anything. */
async function sendMails({ admin, guest, customer, runJobs, encodeVideos }) {
  const smtp = await startMailServer({ unknownRecipients: ['zoe@example.org'] });
  const server = { port: Number(new URL(smtp.url).port), security: 'none', senderEmail: 'academy@example.org' };
  await admin.put('settings/mail', { ...server, host: '127.0.0.1' });
  await encodeVideos();
  expect(smtp.mails).not.toEqual([]);
  await admin.put('settings/mail', { host: '' });
  await guest.post('user/passwordforgot', { email: customer.user.email });
  await runJobs();
}

/** A server is stopped at any moment, so the former avatar still waits to be removed. */
async function workInBackground({ customer, services, sweep }) {
  await indexCaptions(services);
  await sweep();
  await customer.post('user/updateme', await avatarForm());
}

/** A new academy in which every part has been used, with sample data. */
export async function startLivedInAcademy() {
  const academy: any = await startAcademy({ ALLOW_PRIVATE_ADDRESSES: 'true' });
  const steps = [dress, connect, buildCourse, sell, learn, editCourse, finish, talk, meet, secure];
  for (const step of [...steps, sendMails, workInBackground]) {
    Object.assign(academy, await step(academy));
    academy.pass(MINUTE);
  }
  const { admin, assistant, apiKey, codeSecret, url } = academy;
  const jwts = { admin: admin.jwt, assistant: assistant.jwt, customer: (await logIn(url, 'kundin')).jwt, shop: apiKey };
  return { ...academy, keys: { password: PASSWORD, codeSecret, jwts } };
}

import { avatarForm, pictureForm } from './avatar';
import { addCustomer, logIn, PASSWORD } from './client';
import { addAttachment, addCaptions, addRecording, addUploadedVideo, addVideo, complete } from './course';
import { connectProviders, sendDigistore } from './payments';
import { addPasskey, enableCodes } from './second-factors';

/** Uses every part of a new academy, with sample data. */
export async function liveIn({ admin, url, services, encodeVideos }) {
  const [A, B] = [await addUploadedVideo(admin, 1, 'Ankommen'), await addVideo(admin, 1, 'Zweites')];
  await addVideo(admin, 2, 'Gesperrt');
  await addCaptions(admin, `videos/${A.id}`);
  await addAttachment(admin, 'modules/1', 'Übung.pdf');
  await addRecording(admin, '2027-03-04 Mut.mp4');
  await admin.patch('settings', { academyName: 'Beispiel Academy', meetingUrl: 'https://example.org/call' });
  await admin.put('wording/texts/logout', { text: 'Tschüss' });
  await admin.post('group-calls/2027-03-22/cancel');
  await connectProviders(admin);
  await sendDigistore(url, 'on_payment');

  const customer = await addCustomer(admin);
  await customer.post('user/updateme', await avatarForm());
  await complete(customer, A);
  await customer.put(`videos/${B.id}/position`, { seconds: 7 });
  await customer.put('recordings/1/position', { seconds: 1 });
  await customer.post(`videos/${A.id}/notes`, { seconds: 1, text: 'Meine Notiz' });
  await customer.post('user/support', { firstname: 'Anna', lastname: 'Beispiel', theme: 'Frage', message: 'Grüße' });
  await customer.post('group-calls/2027-03-15/topics', { text: 'Mein Thema' });
  await customer.put('reminders', { kind: 'call', wanted: false });
  await customer.get('calendar-link');
  await admin.post('requests/1/replies', { text: 'Gern' });
  const screenshots = [(await customer.post('user/screenshots', await pictureForm('photo'))).name];
  await customer.post('user/requests/1/messages', { text: 'So sieht es aus', screenshots });
  await admin.post('saved-replies', { title: 'Dank', text: 'Danke, {vorname}!' });
  await admin.post(`customers/${customer.user.id}/coach-notes`, { text: 'Mutig' });
  await admin.post(`customers/${customer.user.id}/one-to-one-calls`, {
    date: '2027-03-20',
    time: '10:00',
    held: false,
  });

  const guarded = await addCustomer(admin, 'sicher');
  await addPasskey(guarded, services.config.baseUrl);
  const { secret } = await enableCodes(guarded, services.clock());
  await encodeVideos();
  return {
    password: PASSWORD,
    codeSecret: secret,
    jwts: { admin: admin.jwt, customer: (await logIn(url, 'kundin')).jwt },
  };
}

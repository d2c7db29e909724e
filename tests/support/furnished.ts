import { readFileSync } from 'node:fs';
import { issueLink } from '../../src/server/areas/accounts/one-time-links';
import { unsubscribeLinker } from '../../src/server/areas/coaching/reminders/unsubscribe';
import { BASE_URL } from './academy';
import { avatarForm } from './avatar';
import { PASSWORD } from './client';
import { clip } from './clips';
import { addAttachment, addCaptions, addRecording, addUploadedVideo, addVideo, SRT } from './course';
import type { Attempt, Known } from './malformed/requests';
import { connectProviders, sendDigistore } from './payments';

/** Each stands for an upload that is made just before the request, since a call uses its upload up. */
export const UPLOADS = { video: 'a'.repeat(32), captions: 'b'.repeat(32), unfinished: 'c'.repeat(32) };
const TABLE = 'Name;E-Mail;Paket;Start;Erledigt bis\n"Muster, Ida";ida@example.org;Elite;1.3.2027;2\n';

const lastSegment = (address: string) => address.split('/').at(-1);
export const nameOf = ({ method, path }) => `${method} ${path}`;

/** Gives most kinds of thing the id 1, and the customer a claim to them. */
export async function furnish({ admin, addCustomer, db, url, services, prepareVideos }) {
  const customer = await addCustomer('kundin');
  await admin.post('user', { firstname: 'Ohne', lastname: 'Passwort', email: 'ohne@example.org' });
  // No generated request names her, so she keeps her login.
  const helper = await addCustomer('helferin', { type: 'administrator' });
  const forgetful = (await addCustomer('vergesslich')).user;
  const video = await addUploadedVideo(admin, 1, 'A');
  await addVideo(admin, 1, 'B');
  await addRecording(admin, 'call.mp4');
  for (const path of ['videos/1', 'recordings/1']) await addCaptions(admin, path);
  await addAttachment(admin, 'videos/1');
  await connectProviders(admin);
  await sendDigistore(url, 'on_payment', { product_id: 'unknown' });
  await customer.post('user/changepackage', { firstname: 'A', lastname: 'B', package: 'WildHeart Elite' });
  for (const member of [admin, customer]) await member.post('videos/1/notes', { seconds: 1, text: 'Notiz' });
  const form = await avatarForm();
  const picture = Buffer.from(await (form.get('avatar') as Blob).arrayBuffer());
  const { user } = await customer.post('user/updateme', form);
  const logo = new FormData();
  logo.append('logo', new Blob([picture]));
  await admin.put('logo', logo);
  const image = new FormData();
  image.append('image', new Blob([picture]));
  const inText = await admin.post('pictures', image);
  await admin.patch('modules/1', { introduction: inText.markdown });
  await prepareVideos();
  const texts = async (path: string, pattern: RegExp) => JSON.stringify(await helper.get(path)).match(pattern);

  const reminderToken = lastSegment((await unsubscribeLinker(db, BASE_URL))(2, 'call').page);
  const values = {
    'user/:id': ['1', '2', '3'],
    'customers/:id': ['1', '2', '2', '3'],
    'avatars/:name': [lastSegment(user.avatar.url)],
    'logos/:name': await texts('site', /(?<=logos\/)[^"]+/g),
    'pictures/:name': [inText.name],
    'calls/:name': ['call.mp4'],
    ':id/:name': ['poster.jpg', 'video.mp4'],
    'uploads/:upload': [UPLOADS.unfinished],
    'group-calls/:week': (await texts('group-calls', /(?<="week":")[^"]+/g)).slice(0, 2),
    'calendars/:token': await texts('calendar-link', /[\w-]+\.ics/g),
    'unsubscribe/:token': [reminderToken],
    'reminder-links/:token': [reminderToken],
    'secrets/:provider': ['stripe', 'digistore24'],
    'appointments/:day': ['2027-03-09'],
    'data/:format': ['json', 'html'],
    'texts/:name': ['welcome'],
    'mails/:name': ['invitation'],
    upload: [UPLOADS.video, UPLOADS.captions],
    completed: [video.key],
    username: ['coach', 'kundin', 'neu', 'neuer'],
    token: [lastSegment(await issueLink(services, 'reset', forgetful.id))],
    email: ['kundin@example.org', 'anna@example.org', 'neu@example.org', 'neuer@example.org'],
    host: ['127.0.0.1'],
  };
  const known: Known = {
    values(name) {
      if (/password$/i.test(name)) return [PASSWORD];
      return /url$/i.test(name) ? ['https://videos.invalid/a.mp4'] : values[name];
    },
    file: (field) => (field === 'file' ? Buffer.from(TABLE) : picture),
    now: services.clock(),
  };
  return { known, helper };
}

export async function withUploads(attempt: Attempt, admin): Promise<Attempt> {
  const makers = {
    [UPLOADS.video]: () => admin.upload(readFileSync(clip())),
    [UPLOADS.captions]: () => admin.upload(Buffer.from(SRT)),
    [UPLOADS.unfinished]: () => admin.startUpload(9),
  };
  let { path, body } = attempt;
  for (const [standIn, make] of Object.entries(makers)) {
    if (path.includes(standIn)) path = path.replace(standIn, await make());
    if (typeof body === 'string' && body.includes(standIn)) body = body.replace(standIn, await make());
  }
  return { ...attempt, path, body };
}

/** Reading comes after writing, so that it meets what was stored, and again after the removals. */
export function inOrder(contracts) {
  const removes = (contract) => /delete/i.test(nameOf(contract));
  const reads = contracts.filter((contract) => contract.method === 'GET' && !removes(contract));
  const writes = contracts.filter((contract) => contract.method !== 'GET' && !removes(contract));
  // Those that take several kinds of thing along come last.
  const breadth = ({ path }) =>
    [
      'videos/:id',
      'recordings/:id',
      'modules/:id',
      'paks/:id',
      'programmes/:id',
      'user/delete/:id',
      'user/:id',
    ].indexOf(path);
  const removals = contracts.filter(removes).sort((a, b) => breadth(a) - breadth(b));
  // Files come before the edits that rename them, and webhooks before those of their secrets.
  const first = [...reads, ...writes].filter(({ answer }) => answer);
  return [[...new Set([...first, ...writes])], reads, removals];
}

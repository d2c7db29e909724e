import { expect, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { photoForm } from '../support/answers';
import { addAssistant } from '../support/assistant';
import { avatarForm } from '../support/avatar';
import { PASSWORD } from '../support/client';
import { clip } from '../support/clips';
import { addAttachment, addUploadedVideo } from '../support/course';
import { withApiKey } from '../support/connections';
import { addChallenge, audienceOf } from '../support/programmes';
import { addPicture } from '../support/pictures';
import { viewAs } from '../support/viewing';

// Written apart from the contracts, so that a slip in one of them shows. Whatever is not named is for administrators.
const FOR_ANYONE = [
  'POST login',
  'POST login/passkey',
  'POST login/passkey/options',
  'POST login/link',
  'POST login/link/check',
  'POST login/link/confirm',
  'POST login/link/code',
  'POST setup',
  'POST user/passwordforgot',
  'POST user/resetpassword',
  'POST password-links/check',
  'GET reset-mail',
  'GET site',
  'GET manifest.webmanifest',
  'GET icon.png',
  'POST logout/device',
  'GET health',
  'GET openapi.json',
  'GET logos/:name',
  'GET portraits/:name',
  'GET signup/:page',
  'POST signup/:page',
  // Their tokens stand in for the login.
  'POST signup-links/check',
  'POST signup-links/confirm',
  'GET calendars/:token',
  'POST unsubscribe/:token',
  'GET reminder-links/:token',
  'DELETE unsubscribe/:token',
  // Their signatures do.
  'GET webhooks/digistore24',
  'POST webhooks/digistore24',
  'POST webhooks/stripe',
];
const FOR_ANY_LOGIN = [
  'POST logout',
  'POST user/refresh',
  'POST user/updateme',
  'POST user/newpassword',
  'POST user/support',
  'POST user/requests/:id/messages',
  'POST user/screenshots',
  'GET screenshots/:name',
  'DELETE screenshots/:name',
  'POST user/changepackage',
  'GET user/upgrades',
  'GET programmes/:id/upgrades',
  'DELETE programmes/:id/upgrade-request',
  'GET users/progress',
  'GET home',
  'GET modules',
  'GET paks',
  'GET callfolder',
  'GET recordings',
  'GET calls/:name',
  'GET recordings/:id',
  'PUT recordings/:id/position',
  'GET recordings/:id/transcript',
  'GET recordings/:id/captions',
  'POST recordings/:id/notes',
  'GET workbook',
  'GET welcome-video/file',
  'GET covers/:name',
  'GET modules/:id/introduction',
  'POST search',
  'GET group-calls',
  'POST group-calls/:week/topics',
  'GET slots',
  // Each answers with what is the caller's own, as the tests of these features show.
  'GET check-ins',
  'PATCH answers/:id',
  'DELETE answers/:id',
  'GET answers/:id/photo/:name',
  'GET notes',
  'PATCH notes/:id',
  'DELETE notes/:id',
  'GET user/workbook',
  'GET user/workbook/use',
  'GET user/workbook/pdf',
  'GET journal',
  'PUT journal/:key',
  'DELETE journal/:key',
  'DELETE topics/:id',
  'GET programmes/:id/bookings',
  'POST bookings',
  'GET bookings/:id/slots',
  'PATCH bookings/:id',
  'DELETE bookings/:id',
  'GET user/requests',
  'GET user/threads',
  'GET user/threads/:id',
  'POST user/threads/:id/messages',
  'PUT user/threads/:id/read',
  'PUT user/news/seen',
  'DELETE user/thread-messages/:id',
  'DELETE user/changepackage',
  'GET calendar-link',
  'POST calendar-link',
  'GET reminders',
  'PUT reminders',
  'GET user/data/:format',
  'GET user/security',
  'DELETE logins',
  'DELETE logins/:id',
  'POST passkeys',
  'POST passkeys/options',
  'DELETE passkeys/:id',
  'PUT one-time-codes',
  'POST one-time-codes/secret',
  'POST one-time-codes/recovery',
  'POST one-time-codes/disable',
  'GET modules/:id/attachments',
  'GET offline/modules',
  'GET programmes/:id/ending',
  'GET programmes/:id/certificate',
  'PATCH programmes/:id/feedback',
  'DELETE programmes/:id/feedback',
  'PUT programmes/:id/feedback/quoting',
];
/** Tried on things of the first customer's that the other one has no claim to. */
const FOR_THE_OWNER = [
  'GET modules/:id',
  'GET paks/:id',
  'GET videos/:id/file',
  'PUT videos/:id/position',
  'POST user/updateprogress',
  'GET videos/:id',
  'GET videos/:id/transcript',
  'GET videos/:id/captions',
  'POST videos/:id/notes',
  'GET videos/:id/answers',
  'PUT questions/:id/answer',
  'PUT questions/:id/photo',
  'DELETE videos/:id/completion',
  'GET media/:id/:name',
  'GET attachments/:id',
  'GET attachments/:id/file',
  'GET pictures/:name',
  'GET avatars/:name',
  'GET offline/modules/:id',
  'GET offline/modules/:id/files/:name',
];
/** Beside what is for anyone. Everything else refuses her, also what any customer may call. */
const FOR_AN_ASSISTANT = [
  'POST logout',
  'POST user/refresh',
  'POST user/updateme',
  'POST user/newpassword',
  'GET user/security',
  'DELETE logins',
  'DELETE logins/:id',
  'POST passkeys',
  'POST passkeys/options',
  'DELETE passkeys/:id',
  'PUT one-time-codes',
  'POST one-time-codes/secret',
  'POST one-time-codes/recovery',
  'POST one-time-codes/disable',
  'GET admin/overview',
  'GET admin/status',
  'GET paks',
  'GET programmes',
  'GET groups',
  'GET avatars/:name',
  'GET user/getactiveusers',
  'GET user/getcompletedusers',
  'GET user/getuser/:id',
  'POST user',
  'PUT user/:id',
  'POST user/:id/invitation',
  'POST user/:id/invitation-mail',
  'GET requests',
  'GET requests/:id',
  'POST requests/:id/replies',
  'POST requests/:id/close',
  'POST requests/:id/reopen',
  'GET saved-replies',
  'GET screenshots/:name',
  'GET appointments',
  'GET appointments/:day',
  'GET availability',
  'GET slots',
  'POST customers/:id/one-to-one-calls',
  'PUT one-to-one-calls/:id',
  'DELETE one-to-one-calls/:id',
  'GET customers/:id',
  'PATCH customers/:id',
  'POST customers/:id/timeline',
  'POST customers/:id/put-off',
  'GET admin/today',
  'POST admin/today/search',
  'POST admin/today/put-off',
  'DELETE admin/today/put-off',
  'POST admin/today/bring-back',
  'POST admin/today/invitations',
  'PUT admin/today/parcels',
  'POST admin/today/packing-list',
];
/** An API key opens these, and nothing else that needs a login. No login opens them. */
const FOR_A_KEY = ['POST connect/customers/search', 'POST connect/enrolments'];
/** The coach views the academy as the first customer. Everything else refuses that token, also what is for anyone. */
const FOR_A_VIEW = [
  'POST user/refresh',
  'GET site',
  'GET home',
  'GET users/progress',
  'GET modules',
  'GET modules/:id',
  'GET modules/:id/introduction',
  'GET modules/:id/attachments',
  'GET paks',
  'GET paks/:id',
  'GET videos/:id',
  'GET videos/:id/transcript',
  'GET attachments/:id',
  'GET workbook',
  'GET recordings',
  'GET recordings/:id',
  'GET recordings/:id/transcript',
  'GET group-calls',
  'GET slots',
  'GET programmes/:id/bookings',
  'GET bookings/:id/slots',
  'GET reminders',
  'GET user/requests',
  'GET user/upgrades',
  'GET programmes/:id/upgrades',
  'GET programmes/:id/certificate',
  'GET customers/:id/locks',
  // These leave out what is private.
  'POST search',
  'GET videos/:id/answers',
  'GET check-ins',
  'GET user/workbook',
  'GET user/workbook/use',
  'GET user/threads',
  'GET user/threads/:id',
  'GET programmes/:id/ending',
];
const ALSO_BY_COOKIE = [
  'GET welcome-video/file',
  'GET covers/:name',
  'GET pictures/:name',
  'GET screenshots/:name',
  'GET answers/:id/photo/:name',
  'GET videos/:id/captions',
  'GET recordings/:id/captions',
  'GET media/:id/:name',
  'GET attachments/:id/file',
  'GET calls/:name',
  'GET videos/:id/file',
  'GET avatars/:name',
  'GET offline/modules/:id/files/:name',
];

function expected(name: string) {
  if (FOR_A_KEY.includes(name))
    return {
      ...Object.fromEntries(Object.keys(expected('')).map((role) => [role, 401])),
      view: 403,
      apiKey: 'admitted',
    };
  const anyone = FOR_ANYONE.includes(name);
  const anyLogin = anyone || FOR_ANY_LOGIN.includes(name);
  return {
    guest: anyone ? 'admitted' : 401,
    cookie: anyone || ALSO_BY_COOKIE.includes(name) ? 'admitted' : 401,
    otherCustomer: anyLogin ? 'admitted' : 403,
    otherGroup: anyLogin ? 'admitted' : 403,
    otherProgramme: anyLogin ? 'admitted' : 403,
    customer: anyLogin || FOR_THE_OWNER.includes(name) ? 'admitted' : 403,
    assistant: anyone || FOR_AN_ASSISTANT.includes(name) ? 'admitted' : 403,
    view: FOR_A_VIEW.includes(name) ? 'admitted' : 403,
    administrator: 'admitted',
    apiKey: anyone ? 'admitted' : 401,
  };
}

async function furnish({ admin, addCustomer }) {
  const customer = await addCustomer('kundin', { package: 'WildHeart Ultimate' });
  await addCustomer('andere');
  const outsiders = {
    otherGroup: await addCustomer('nachbarin'),
    otherProgramme: await addCustomer('gast', { package: (await addChallenge(admin)).pack.label }),
  };
  const groups = [];
  for (const { user } of [customer, outsiders.otherGroup]) {
    groups.push(await admin.post('groups', { programme: 1, name: `Gruppe von ${user.username}` }));
    await admin.post(`groups/${groups.at(-1).id}/members`, { customers: [user.id] });
  }
  const form = await avatarForm();
  const avatar = (await customer.post('user/updateme', form)).user.avatar.url.split('/').at(-1);
  const video = await addUploadedVideo(admin, 25, 'Nur in Ultimate');
  await admin.patch(`videos/${video.id}`, { questions: [{ kind: 'photo', text: 'Deine Seite' }] });
  await admin.patch('programmes/1', { offline: true });
  const picture = await addPicture(admin);
  await admin.patch('modules/25', { introduction: picture.markdown });
  await admin.post('recordings', { name: 'call.mp4', upload: await admin.upload(clip()) });

  const ids = {
    user: 2,
    // Not the key that the matrix calls with, which is made later.
    'api-keys': (await admin.post('api-keys', { name: 'Anderer' })).id,
    modules: 25,
    offline: 25,
    paks: 3,
    videos: video.id,
    avatars: avatar,
    pictures: picture.name,
    calls: 'call.mp4',
    recordings: 1,
    media: 1,
    processing: 1,
    notes: 1,
    attachments: (await addAttachment(admin, `videos/${video.id}`)).id,
    uploads: await admin.startUpload(9),
  };
  return {
    outsiders,
    ownGroup: groups[0],
    address: (path: string) =>
      path
        .replace(':id/locks', '2/locks')
        .replace(/:\w+/, ids[path.split('/')[0]] ?? 1)
        .replace(':name', 'poster.jpg'),
    inputs: {
      'POST login': { username: 'coach', password: PASSWORD },
      'POST user/updateprogress': { completed: video.key },
      'PUT questions/:id/answer': { value: '' },
      'PUT questions/:id/photo': await photoForm(),
      'PUT videos/:id/position': { seconds: 1 },
      'POST videos/:id/notes': { seconds: 1, text: 'Notiz' },
      'PATCH uploads/:upload': Buffer.alloc(1),
    },
    headers: { 'PATCH uploads/:upload': { 'upload-offset': '0', 'content-type': 'application/offset+octet-stream' } },
  };
}

/** What takes something away from the calls after it comes last, in this order. */
const LAST = [
  'DELETE user/:id/second-factors',
  'DELETE videos/:id',
  'DELETE modules/:id',
  'DELETE user/:id',
  'GET user/delete/:id',
  'POST logout',
];
const nameOf = ({ method, path }) => `${method} ${path}`;
const lateness = (contract) => LAST.indexOf(nameOf(contract)) * 2 + Number(contract.method === 'DELETE');

test('every contract admits exactly whom it should', async () => {
  const academy = await startAcademy();
  const { address, inputs, headers, outsiders } = await furnish(academy);
  const callers = {
    guest: academy.guest,
    cookie: academy.admin.withCookie,
    otherCustomer: await academy.logIn('andere'),
    ...outsiders,
    customer: await academy.logIn('kundin'),
    assistant: await addAssistant(academy.admin),
    view: await viewAs(academy.admin, 2),
    administrator: academy.admin,
    apiKey: await withApiKey(academy.admin),
  };

  const found = {};
  for (const contract of academy.contracts.toSorted((a, b) => lateness(a) - lateness(b))) {
    const name = nameOf(contract);
    if (LAST.includes(name)) callers.customer = await academy.addCustomer(`ersatz${Object.keys(found).length}`);
    found[name] = {};
    for (const [role, caller] of Object.entries(callers)) {
      const { status } = await caller.tus(contract.method, address(contract.path), inputs[name], headers[name]);
      found[name][role] = status === 401 || status === 403 || status >= 500 ? status : 'admitted';
    }
  }

  expect(found).toEqual(Object.fromEntries(Object.keys(found).map((name) => [name, expected(name)])));
  expect(Object.keys(found)).toEqual(
    expect.arrayContaining([
      ...FOR_ANYONE,
      ...FOR_ANY_LOGIN,
      ...FOR_THE_OWNER,
      ...FOR_AN_ASSISTANT,
      ...FOR_A_VIEW,
      ...FOR_A_KEY,
    ]),
  );
});

test("what is her group's own is refused to another group with the same package, and to another programme", async () => {
  const { admin, contracts, logIn, addCustomer } = await startAcademy();
  const { address, inputs, outsiders, ownGroup } = await furnish({ admin, addCustomer });
  await admin.put(`user/${outsiders.otherGroup.user.id}`, { package: 'WildHeart Ultimate' });
  await admin.put('modules/25/bonus', { audience: audienceOf({ groups: [ownGroup.id] }) });
  const callers = [await logIn('kundin'), outsiders.otherGroup, outsiders.otherProgramme];

  const ofModule = FOR_THE_OWNER.filter((name) => !/paks|avatars|programmes/.test(name));
  for (const contract of contracts.filter((each) => ofModule.includes(nameOf(each)))) {
    const name = nameOf(contract);
    const answers = await Promise.all(
      callers.map((each) => each.raw(contract.method, address(contract.path), inputs[name])),
    );
    expect(
      answers.map(({ status }) => status === 403),
      name,
    ).toEqual([false, true, true]);
  }
});

import { expect, test } from 'vitest';
import { startAcademy, startMailServer } from '../support/academy';
import { objection } from '../support/client';
import { addVideo } from '../support/course';

test('each audience gets only its own links and numbers', async () => {
  const { admin, guest, addCustomer } = await startAcademy();
  await admin.patch('settings', {
    blogUrl: 'example.org/blog',
    meetingUrl: 'https://example.org/call',
    mobileNumber: '0171 3920000',
  });
  const basic = await addCustomer();
  const ultimate = await addCustomer('ultimate', { package: 'WildHeart Ultimate' });

  const site = await guest.get('site');
  expect(Object.values(site.links).filter(Boolean)).toEqual(['https://example.org/blog']);
  expect(JSON.stringify(site)).not.toMatch(/call|3920000/);
  expect(await basic.get('home')).toMatchObject({ meetingUrl: 'https://example.org/call', mobileNumber: '' });
  expect(await ultimate.get('home')).toMatchObject({ mobileNumber: '0171 3920000' });
});

test('a link that is no web address is refused, and nothing of that change is saved', async () => {
  const { admin } = await startAcademy();
  const before = await admin.get('settings');
  const answer = await admin.send('PATCH', 'settings', {
    welcomeText: 'Neu',
    blogUrl: 'javascript:alert(1)',
    faqUrl: 'meine Seite',
    workbookUrl: 'Workbook.pdf',
  });
  expect(answer).toEqual(objection({ blogUrl: 'invalid-link', faqUrl: 'invalid-link', workbookUrl: 'invalid-link' }));
  expect(await admin.get('settings')).toEqual(before);
});

test('the home page names the next call and the day before it for topics', async () => {
  const { admin } = await startAcademy();
  expect((await admin.get('home')).nextCall).toMatchObject({
    startsAt: '2027-03-11T19:00:00.000Z',
    topicsDueAt: '2027-03-10T19:00:00.000Z',
  });
});

test('the checklist follows what the coach has done', async () => {
  const { admin, addCustomer } = await startAcademy();
  const done = async () =>
    Object.entries((await admin.get('admin/status')).checklist).flatMap(([step, isDone]) => (isDone ? [step] : []));
  await addVideo(admin, 1, 'Ohne Quelle', {});
  expect(await done()).toEqual([]);
  await addVideo(admin, 1, 'A');
  await addCustomer();
  expect(await done()).toEqual(['content', 'customer']);
  await admin.patch('settings', { meetingUrl: 'https://example.org/call' });
  const { host, port } = await startMailServer();
  await admin.put('settings/mail', { host, port, security: 'none', senderEmail: 'hallo@example.org' });
  expect(await done()).toEqual(['content', 'links', 'customer']);
  await admin.post('settings/mail/test');
  expect(await done()).toEqual(['content', 'links', 'mail', 'customer']);
  await admin.post('admin/alerts/dismiss', { kind: 'no-offsite', mark: 'for-good' });
  expect(await done()).toContain('backup');
});

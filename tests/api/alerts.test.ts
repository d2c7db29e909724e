import { execFileSync } from 'node:child_process';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/server/platform/clock';
import { startAcademy, startEmptyAcademy, startMailingAcademy, startMailServer } from '../support/academy';
import { addUploadedVideo } from '../support/course';
import { checkout, connectProviders, postForm, sendDigistore, sendStripe } from '../support/payments';
import { scratchFolder } from '../support/scratch';
import { isRoot } from '../support/servers';

/** The machine that runs the tests may itself be short of space. */
const alertsOf = async (admin) => (await admin.get('admin/alerts')).alerts.filter(({ kind }) => kind !== 'disk');
const kindsOf = async (admin) => (await alertsOf(admin)).map(({ kind }) => kind);
const dismiss = (admin, { kind, dismissal }) => admin.post('admin/alerts/dismiss', { kind, mark: dismissal.mark });

async function startWatched(settings?) {
  const academy = await startMailingAcademy(settings);
  await connectProviders(academy.admin);
  /** Two looks, as ten minutes of a running server take them, and the mails that come of it. */
  async function watch() {
    await academy.watchAlerts();
    await academy.watchAlerts();
    return (await academy.deliver()).filter(({ html }) => html.includes('Deine Academy braucht dich'));
  }
  /** Whole days, each with its nightly copy. */
  async function passDays(days: number) {
    for (let day = 0; day < days; day++) {
      academy.pass(DAY);
      await academy.backUpNightly();
    }
  }
  return { ...academy, watch, passDays, misdeliver: () => sendDigistore(academy.url, 'on_payment', {}, 'falsch') };
}

describe('on the dashboard', () => {
  test('refused signatures, until a good message comes, she has dealt with them, or a week has passed', async () => {
    const { admin, url, services, misdeliver, passDays } = await startWatched();
    await postForm(url, { probe: '1' });
    await admin.raw('POST', 'webhooks/stripe', {});
    expect(await kindsOf(admin)).toEqual([]);

    await misdeliver();
    const [seen] = await alertsOf(admin);
    await misdeliver();
    await sendStripe(url, services.clock(), 'checkout.session.completed', checkout(), { secret: 'whsec_falsch' });
    // She has not seen the second refusal.
    await dismiss(admin, seen);
    const alerts = await alertsOf(admin);
    expect(alerts).toMatchObject([
      { title: '2\u00a0Meldungen von Digistore24 wurden abgewiesen', advice: expect.stringContaining('IPN-Kennwort') },
      { title: '1\u00a0Meldung von Stripe wurde abgewiesen', link: { path: '/einstellungen?bereich=verkauf' } },
    ]);

    await dismiss(admin, alerts[1]);
    await sendDigistore(url, 'connection_test');
    expect(await kindsOf(admin)).toEqual([]);
    await passDays(1);
    await misdeliver();
    await passDays(6);
    expect(await kindsOf(admin)).toEqual(['digistore24-refused']);
    await passDays(1);
    expect(await kindsOf(admin)).toEqual([]);
    await misdeliver();
    expect((await alertsOf(admin))[0].title).toMatch(/^1\s/);
  });

  test('a nightly copy that is missing or fails', async () => {
    const { admin, pass, passDays, backUpNightly, dataDir, loggedErrors } = await startWatched();
    await passDays(1);
    pass(2 * DAY);
    expect(await alertsOf(admin)).toMatchObject([
      { title: expect.stringContaining('bleibt aus'), advice: expect.stringContaining('vom 10. März 2027') },
    ]);

    rmSync(`${dataDir}/backups`, { recursive: true });
    writeFileSync(`${dataDir}/backups`, '');
    await backUpNightly().catch(() => undefined);
    loggedErrors.splice(0);
    expect(await alertsOf(admin)).toMatchObject([
      { title: expect.stringContaining('fehlgeschlagen'), forOperator: expect.stringContaining('backups') },
    ]);
    rmSync(`${dataDir}/backups`);
    await backUpNightly();
    expect(await kindsOf(admin)).toEqual([]);
  });

  test('videos that nobody encodes, and one that failed', async () => {
    const { admin, pass, db, encodeVideos } = await startAcademy();
    await addUploadedVideo(admin, 2, 'Ankommen');
    pass(59 * MINUTE);
    expect(await kindsOf(admin)).toEqual([]);
    pass(2 * MINUTE);
    expect(await alertsOf(admin)).toMatchObject([
      { kind: 'encoding-stuck', forOperator: expect.stringContaining('worker') },
    ]);

    await db.updateTable('media').set({ file_key: 'videos/gone.mp4' }).execute();
    for (let attempt = 0; attempt < 5; attempt++) {
      await encodeVideos();
      pass(5 * MINUTE);
    }
    const alerts = await alertsOf(admin);
    expect(alerts).toMatchObject([{ kind: 'encoding-failed', link: { path: '/package-managment?modul=2' } }]);
    await dismiss(admin, alerts[0]);
    expect(await kindsOf(admin)).toEqual([]);
  });

  test('a refused mail password, at once', async () => {
    const smtp = await startMailServer({ login: { username: 'post', password: 'richtig' } });
    const { admin, runJobs } = await startAcademy({ SMTP_URL: smtp.url.replace('richtig', 'falsch') });
    await admin.post('user', { email: 'anna@example.org' });
    await runJobs();
    expect(await alertsOf(admin)).toMatchObject([{ kind: 'mail', advice: expect.stringContaining('Passwort neu') }]);
  });

  test('mail that has not left for a quarter of an hour', async () => {
    const { admin, smtp, pass, deliver } = await startWatched();
    await smtp.stop();
    await admin.post('user', { email: 'anna@example.org' });
    await deliver();
    expect(await kindsOf(admin)).toEqual([]);
    pass(16 * MINUTE);
    expect(await alertsOf(admin)).toMatchObject([{ title: '1\u00a0E-Mail geht nicht raus' }]);
    await smtp.start();
    await deliver();
    expect(await kindsOf(admin)).toEqual([]);
  });
});

describe('by mail', () => {
  test('once a day, from however many instances, and with whom to forward it to', async () => {
    const academy = await startWatched();
    const { admin, watch, pass, misdeliver, setTime, services, deliver } = academy;
    const second = await startEmptyAcademy(academy.env);
    await admin.patch('settings', { operatorEmail: 'technik@example.org' });
    await misdeliver();
    await Promise.all([academy, second].map(({ watchAlerts }) => watchAlerts()));
    expect(await deliver()).toEqual([]);
    await Promise.all([academy, second].map(({ watchAlerts }) => watchAlerts()));
    expect(await watch()).toMatchObject([
      { to: ['coach@example.org'], text: expect.stringContaining('/einstellungen?bereich=verkauf') },
    ]);

    pass(23 * HOUR);
    expect(await watch()).toEqual([]);
    pass(25 * HOUR);
    const [mail, ...more] = await watch();
    expect(mail.text).toMatch(/bleibt aus[^]*abgewiesen[^]*an technik@example.org weiter[^]*No nightly copy/);
    expect(more).toEqual([]);

    // The last mail now seems to lie in the future.
    setTime(services.clock() - 2 * DAY);
    expect(await watch()).toHaveLength(1);
  });

  test('a mail that had to wait says what is true when it leaves, and only the newest leaves', async () => {
    const { watch, smtp, misdeliver, url, pass, passDays, deliver } = await startWatched();
    await smtp.stop();
    await misdeliver();
    await watch();
    await passDays(1);
    await watch();
    await misdeliver();
    await smtp.start();
    pass(HOUR);
    expect(await watch()).toMatchObject([{ text: expect.stringMatching(/2\sMeldungen von Digistore24/) }]);

    await passDays(1);
    await smtp.stop();
    await watch();
    await sendDigistore(url, 'connection_test');
    await smtp.start();
    pass(HOUR);
    expect((await deliver()).filter(({ subject }) => !subject.includes('Festplatte'))).toEqual([]);
  });

  test('an academy without any backup elsewhere is told once a week, until she says that she has her own', async () => {
    const { admin, addCustomer, watch, pass, passDays } = await startWatched();
    const told = async () => (await watch()).filter(({ text }) => text.includes('nur auf diesem Server')).length;
    await addCustomer();
    await passDays(7);
    expect(await kindsOf(admin)).toEqual([]);
    await passDays(1);
    // In the evening, it would hold back the news of the coming night for most of a day.
    expect([await kindsOf(admin), await told()]).toEqual([['no-offsite'], 0]);
    pass(11 * HOUR);
    expect(await told()).toBe(1);
    await passDays(6);
    expect(await told()).toBe(0);
    await passDays(1);
    expect(await told()).toBe(1);

    await dismiss(admin, (await alertsOf(admin))[0]);
    expect((await admin.post('audit-log/search', {})).entries[0]).toMatchObject({
      subject: 'Keine Sicherung außer Haus',
    });
    await passDays(7);
    expect([await told(), await kindsOf(admin)]).toEqual([0, []]);
  });

  test('a data folder that has gone is mailed although nothing can be queued', async () => {
    const { watchAlerts, smtp, dataDir, admin } = await startWatched();
    await watchAlerts();
    renameSync(dataDir, `${dataDir}-gone`);
    onTestFinished(() => renameSync(`${dataDir}-gone`, dataDir));
    for (let look = 0; look < 3; look++) await watchAlerts();
    expect(smtp.mails).toMatchObject([{ subject: expect.stringContaining('Der Datenordner ist verschwunden') }]);
    expect(await kindsOf(admin)).toEqual(['data']);
  });

  // Only root can make a small disk.
  test.skipIf(!isRoot)('so is a full disk', async () => {
    const disk = scratchFolder();
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=12m', 'tmpfs', disk]);
    onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
    const { watch } = await startWatched({ DATA_DIR: disk });
    expect(() => writeFileSync(`${disk}/filler`, Buffer.alloc(13 * 1024 * 1024))).toThrow('ENOSPC');
    expect(await watch()).toMatchObject([{ subject: expect.stringContaining('Die Festplatte ist voll') }]);
    expect(await watch()).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/server/platform/clock';
import { BASE_URL, startAcademy, startMailingAcademy } from '../support/academy';
import { createClient, objection, PASSWORD, refusal } from '../support/client';
import { addVideo } from '../support/course';
import { addPasskey, codeAt, createAuthenticator, enableCodes } from '../support/second-factors';
import { tokenIn } from '../support/smtp';

async function withCodes() {
  const academy = await startMailingAcademy();
  const customer = await academy.addCustomer();
  const { clock } = academy.services;
  const { secret, recoveryCodes } = await enableCodes(customer, clock());
  academy.pass(5 * MINUTE);
  return {
    ...academy,
    customer,
    recoveryCodes,
    codeIn: (offset = 0) => codeAt(secret, clock() + offset),
    attempt: (code?: string, password = PASSWORD) =>
      academy.guest.send('POST', 'login', { username: 'kundin', password, code }),
  };
}

describe('one-time codes', () => {
  test('a login needs the password and then a code, which counts once', async () => {
    const { attempt, codeIn, pass } = await withCodes();
    expect(await attempt()).toEqual(refusal(401, 'code-required'));
    expect(await attempt(codeIn(), 'ganz falsch')).toEqual(refusal(401, 'wrong-password'));
    for (const offset of [-60, 60]) expect(await attempt(codeIn(offset * SECOND))).toEqual(refusal(401, 'wrong-code'));
    expect((await attempt(codeIn(-30 * SECOND).replace(/.../, '$& '))).status).toBe(200);

    pass(MINUTE);
    const statuses = (await Promise.all([attempt(codeIn()), attempt(codeIn()), attempt(codeIn())])).map(
      ({ status }) => status,
    );
    expect(statuses.toSorted()).toEqual([200, 401, 401]);
  });

  test('switching on needs the password and a working code, ends other logins, and tells her', async () => {
    const { addCustomer, logIn, services, deliver } = await startMailingAcademy();
    const [customer, other] = [await addCustomer(), await logIn('kundin')];
    const { secret, uri } = await customer.post('one-time-codes/secret');
    expect(uri).toMatch(`otpauth://totp/WildHeart%20Academy:kundin?issuer=WildHeart%20Academy&secret=${secret}`);
    const input = { secret, code: codeAt(secret, services.clock()), activepassword: PASSWORD };
    const enable = (changes) => customer.send('PUT', 'one-time-codes', { ...input, ...changes });

    expect(await enable({ activepassword: 'ganz falsch' })).toEqual(objection({ activepassword: 'wrong-password' }));
    expect(await enable({ code: '12345ä' })).toEqual(objection({ code: 'code-mismatch' }));
    expect((await other.get('user/security')).codes.enabled).toBe(false);
    expect((await enable({})).body[0].recoveryCodes).toHaveLength(10);
    expect(await other.send('GET', 'modules')).toEqual(refusal(401, 'not-authorized'));
    expect(await deliver()).toMatchObject([{ text: expect.stringContaining('Einmalcodes wurde eingerichtet') }]);
  });

  test('a password reset neither removes them nor lifts their throttle, and a recovery code still works once', async () => {
    const { attempt, codeIn, guest, deliver, recoveryCodes, pass } = await withCodes();
    const guesses = await Promise.all(Array.from({ length: 7 }, (_, index) => attempt(codeIn((index + 5) * MINUTE))));
    expect(guesses.map(({ status }) => status).toSorted()).toEqual([401, 401, 401, 401, 401, 429, 429]);

    await guest.post('user/passwordforgot', { email: 'kundin@example.org' });
    const token = tokenIn(/http\S+zurucksetzen\S+/.exec((await deliver())[0].text)[0]);
    const password = 'ein ganz neues Wort';
    expect(
      await guest.post('user/resetpassword', { token, newpassword: password, confirmpassword: password }),
    ).toBeNull();
    expect(await attempt(undefined, password)).toEqual(refusal(401, 'code-required'));
    expect(await attempt(codeIn(), password)).toEqual(refusal(429, 'too-many-attempts'));

    expect((await attempt(` ${recoveryCodes[0].toUpperCase().replaceAll('-', ' ')}`, password)).status).toBe(200);
    expect(await attempt(recoveryCodes[0], password)).toEqual(refusal(401, 'wrong-code'));
    pass(16 * MINUTE);
    expect((await attempt(codeIn(), password)).status).toBe(200);
  });

  test('new recovery codes end the old ones, and switching off brings the plain login back', async () => {
    const { attempt, customer, recoveryCodes, db } = await withCodes();
    for (const path of ['recovery', 'disable'])
      expect(await customer.send('POST', `one-time-codes/${path}`, { activepassword: 'falsch' })).toEqual(
        objection({ activepassword: 'wrong-password' }),
      );
    const renewed = await customer.post('one-time-codes/recovery', { activepassword: PASSWORD });
    expect(await attempt(recoveryCodes[0])).toEqual(refusal(401, 'wrong-code'));
    expect((await attempt(renewed.recoveryCodes[0])).status).toBe(200);
    expect((await customer.get('user/security')).codes).toEqual({
      enabled: true,
      required: false,
      recoveryCodesLeft: 9,
    });
    expect(JSON.stringify(await db.selectFrom('recovery_codes').selectAll().execute())).not.toContain(
      renewed.recoveryCodes[1].replaceAll('-', ''),
    );

    await customer.post('one-time-codes/disable', { activepassword: PASSWORD });
    expect((await attempt()).status).toBe(200);
  });

  test('when required, an administrator without them can do nothing but set them up', async () => {
    const { admin, addCustomer, services, contracts } = await startAcademy();
    await addVideo(admin, 1, 'A');
    const [second, customer] = [await addCustomer('zweite', { type: 'administrator' }), await addCustomer()];
    const setting = { administratorsNeedCodes: true };
    expect(await admin.send('PATCH', 'settings', setting)).toEqual(
      objection({ administratorsNeedCodes: 'own-codes-first' }),
    );
    await enableCodes(admin, services.clock());
    await admin.patch('settings', setting);

    const open = [];
    const needingLogin = contracts.filter(({ access }) => access === 'user' || access === 'admin');
    for (const { method, path } of needingLogin.filter(({ path }) => path !== 'logout')) {
      if ((await second.raw(method, path.replace(/:\w+/g, '1'))).status !== 403) open.push(`${method} ${path}`);
    }
    expect(open).toEqual(['POST user/refresh', 'POST one-time-codes/secret', 'PUT one-time-codes']);
    expect((await second.post('user/refresh')).user).toMatchObject({ needsCodes: true, pack: { modules: [] } });
    expect(await customer.get('modules')).toHaveLength(14);

    await enableCodes(second, services.clock());
    expect(await second.get('settings')).toMatchObject(setting);
    expect(await second.send('POST', 'one-time-codes/disable', { activepassword: PASSWORD })).toEqual(
      refusal(409, 'codes-must-stay'),
    );
  });

  test("the coach resets somebody else's second factors, but not her own", async () => {
    const { attempt, admin, customer, deliver } = await withCodes();
    await addPasskey(customer, BASE_URL);
    expect(await admin.send('DELETE', 'user/1/second-factors')).toEqual(refusal(409, 'own-account'));
    await admin.delete('user/2/second-factors');
    expect(await customer.send('GET', 'modules')).toEqual(refusal(401, 'not-authorized'));
    const { jwt } = (await attempt()).body[0];
    expect(await createClient(admin.url, { authorization: `Bearer ${jwt}` }).get('user/security')).toMatchObject({
      passkeys: [],
      codes: { enabled: false, recoveryCodesLeft: 0 },
    });
    expect((await deliver()).at(-1).text).toContain('wurden entfernt');
  });
});

describe('passkeys', () => {
  test('one logs in without password or code, until she removes it', async () => {
    const { customer, guest, admin } = await withCodes();
    const device = await addPasskey(customer, BASE_URL);
    const attempt = async () =>
      guest.send('POST', 'login/passkey', device.get(await guest.post('login/passkey/options')));
    expect((await attempt()).body[0]).toMatchObject({ user: { username: 'kundin' }, jwt: expect.any(String) });
    expect((await customer.get('user/security')).passkeys).toMatchObject([{ id: 1, lastUsedAt: expect.any(String) }]);

    expect(await admin.send('DELETE', 'passkeys/1')).toEqual(refusal(404, 'not-found'));
    await customer.delete('passkeys/1');
    expect(await attempt()).toEqual(refusal(401, 'unknown-passkey'));
  });

  test('an answer is refused when it is repeated, late, for another site, from a locked device or by another key', async () => {
    const { addCustomer, guest, pass } = await startAcademy();
    const customer = await addCustomer();
    const device = await addPasskey(customer, BASE_URL);
    const options = () => guest.post('login/passkey/options');
    const [used, late] = [device.get(await options()), device.get(await options())];
    await guest.post('login/passkey', used);
    const expectRefused = async (answer) =>
      expect(await guest.send('POST', 'login/passkey', answer)).toEqual(refusal(400, 'passkey-refused'));

    await expectRefused(used);
    await expectRefused(device.get(await options(), { origin: 'http://academy.example.net' }));
    await expectRefused(device.get(await options(), { unlocked: false }));
    await expectRefused(createAuthenticator(BASE_URL).get(await options(), { id: used.id }));
    await expectRefused(device.get({ challenge: Buffer.from('9999999999999.a.b').toString('base64url') }));
    await expectRefused(device.get(await customer.post('passkeys/options', { activepassword: PASSWORD })));
    pass(5 * MINUTE);
    await expectRefused(late);
  });

  test('a password reset removes them, unless the account has one-time codes', async () => {
    const { addCustomer, guest, deliver, services, db } = await startMailingAcademy();
    const withBoth = await addCustomer('sicher');
    await addPasskey(withBoth, BASE_URL);
    await enableCodes(withBoth, services.clock());
    await addPasskey(await addCustomer('kundin'), BASE_URL);
    for (const name of ['sicher', 'kundin']) {
      await guest.post('user/passwordforgot', { email: `${name}@example.org` });
      const token = tokenIn(/http\S+zurucksetzen\S+/.exec((await deliver())[0].text)[0]);
      await guest.post('user/resetpassword', { token, newpassword: PASSWORD, confirmpassword: PASSWORD });
    }
    expect(await db.selectFrom('passkeys').select('user_id').execute()).toEqual([{ user_id: 2 }]);
    expect((await deliver()).at(-1).text).toContain('Passkeys entfernt');
  });

  test('adding one needs the password, from the same login', async () => {
    const { addCustomer, logIn, guest } = await startAcademy();
    const [customer, otherLogin] = [await addCustomer(), await logIn('kundin')];
    const device = createAuthenticator(BASE_URL);
    expect(await customer.send('POST', 'passkeys/options', { activepassword: 'falsch' })).toEqual(
      objection({ activepassword: 'wrong-password' }),
    );
    for (const options of [
      await guest.post('login/passkey/options'),
      await otherLogin.post('passkeys/options', { activepassword: PASSWORD }),
    ])
      expect(await customer.send('POST', 'passkeys', device.create(options))).toEqual(refusal(400, 'passkey-refused'));
  });
});

describe('logins', () => {
  test('she sees her own devices, and ends one or all others', async () => {
    const { addCustomer, logIn, guest, admin } = await startAcademy();
    const [customer, second] = [await addCustomer(), await logIn('kundin')];
    for (const agent of [
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
      'Ruf uns an unter 030 23125000/1.0 (x)',
    ])
      await guest.send('POST', 'login', { username: 'kundin', password: PASSWORD }, { 'user-agent': agent });
    const { logins } = await customer.get('user/security');
    expect(logins.map(({ device, current }) => [device, current])).toEqual([
      ['Unbekanntes Gerät', false],
      ['Safari auf iPhone', false],
      ['Unbekanntes Gerät', false],
      ['Unbekanntes Gerät', true],
    ]);

    expect(await admin.send('DELETE', `logins/${logins[2].id}`)).toEqual(refusal(404, 'not-found'));
    await customer.delete(`logins/${logins[2].id}`);
    expect(await second.send('GET', 'modules')).toEqual(refusal(401, 'not-authorized'));
    await customer.delete('logins');
    expect((await customer.get('user/security')).logins).toMatchObject([{ current: true }]);
    expect((await admin.get('user/security')).logins).toHaveLength(2);
  });

  test.each([
    ['administrator', 7, 30],
    ['regular', 60, 365],
  ])('that of the type %s ends after %i unused days, and after %i in any case', async (type, idle, absolute) => {
    const { addCustomer, logIn, pass, sweep, db } = await startAcademy();
    const [used, unused] = [await addCustomer('konto', { type }), await logIn('konto')];
    const statusOf = async (login) => (await login.send('GET', 'modules')).status;
    for (let day = 1; day < absolute; day += 1) {
      pass(DAY);
      if (day % (idle - 1) === 0 || day === absolute - 1) expect(await statusOf(used)).toBe(200);
      if (day === idle) expect(await statusOf(unused)).toBe(401);
    }
    pass(DAY);
    expect(await statusOf(used)).toBe(401);
    await sweep();
    expect(await db.selectFrom('logins').selectAll().execute()).toEqual([]);
  });
});

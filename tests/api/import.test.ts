import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy, startMailingAcademy, withCourse } from '../support/academy';
import { objection, refusal } from '../support/client';
import { addCourse, complete, progressOf } from '../support/course';
import { dumpDatabase, exportFile, importFile, previewFile, tableForm } from '../support/tables';

const customersOf = async (admin) => (await admin.get('user/getactiveusers')).users;
const codes = (findings) => findings.map(({ row, column, code }) => [row, column, code].filter(Boolean).join(' '));

const CLEAN =
  'Vorname;Nachname;E-Mail;Telefon;Paket;Start\nJörg;"Voß, geb. Lüders";joerg@example.org;030 23125000;WildHeart Elite;03.04.2027\nKäthe;Probe;kaethe@example.org;+49 30 23125001;WildHeart Basic;13.04.2027\n';
const withSeparator = (separator) => CLEAN.replaceAll(';', separator);

const asSaved = {
  'a byte-order mark': `\uFEFF${CLEAN}`,
  CRLF: CLEAN.replaceAll('\n', '\r\n'),
  'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
  'a sep= line': `\uFEFFsep=;\r\n${CLEAN}`,
  'no quotes around a comma': CLEAN.replaceAll('"', ''),
  commas: withSeparator(','),
  tabs: withSeparator('\t'),
  pipes: withSeparator('|'),
  'Windows-1252': iconv.encode(CLEAN, 'windows-1252'),
  'Mac Roman': iconv.encode(CLEAN, 'macintosh'),
  'MS-DOS': iconv.encode(CLEAN, 'cp850'),
  'UTF-16 with tabs': iconv.encode(withSeparator('\t'), 'utf16-le', { addBOM: true }),
  'UTF-16 without a mark': iconv.encode(CLEAN, 'utf16-be'),
  'title rows and empty rows': `Meine Kundinnen, Stand März, alle Pakete;;\n\n;;;\n${CLEAN.replace('\nKäthe', '\n;;;;;\n\nKäthe')}\n\n`,
  'stray spaces': CLEAN.replaceAll(';', ' ; ').replace('example.org', 'example.org\u00a0'),
  'other case and short names': CLEAN.replace('Vorname;Nachname;E-Mail', 'VORNAME;name;eMail')
    .replace('WildHeart Elite', 'elite')
    .replace('WildHeart Basic', 'BASIC'),
  "another platform's headers": CLEAN.replace(
    /.*/,
    'KÄUFER VORNAME;KÄUFER NACHNAME;KÄUFER E-MAIL;Phone Number (phone_number);Gebucht;Kaufdatum',
  ),
  'English headers': CLEAN.replace(/.*/, 'First name;last_name;Email Address;Phone;Plan;Start date'),
  'one name column': CLEAN.replace('Vorname;Nachname', 'Name')
    .replace('Jörg;"', '"Jörg ')
    .replace('Käthe;Probe', 'Probe, Käthe'),
  'ISO and Excel dates': CLEAN.replace('03.04.2027', '2027-04-02T22:30:00Z').replace('13.04.2027', '46490'),
  'written dates': CLEAN.replace('03.04.2027', '3. April 2027').replace('13.04.2027', '13/04/2027 09:00'),
  'a repeated header and row': CLEAN + CLEAN,
};

test('a file as people save it gives the same customers as a clean one', async () => {
  const { admin } = await startAcademy();
  const { preview } = await previewFile(admin, CLEAN);
  await importFile(admin, CLEAN);
  expect(await customersOf(admin)).toMatchObject([
    {
      firstname: 'Jörg',
      lastname: 'Voß, geb. Lüders',
      username: 'joerg',
      phone: '030 23125000',
      package: 'WildHeart Elite',
      term: { start: '2027-04-03', end: '2027-12-03' },
    },
    { firstname: 'Käthe', phone: '+49 30 23125001', package: 'WildHeart Basic', term: { start: '2027-04-13' } },
  ]);

  const fresh = (await startAcademy()).admin;
  const withoutRow = (rows) => rows.map((row) => ({ ...row, row: 0 }));
  for (const [name, content] of Object.entries(asSaved)) {
    const report = await previewFile(fresh, content);
    expect([withoutRow(report.preview), report.columns.every(({ field }) => field)], name).toEqual([
      withoutRow(preview),
      true,
    ]);
    expect((await importFile(admin, content)).counts, name).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 2,
      errors: 0,
    });
  }
});

test('an xlsx file is read from the sheet with addresses, with its dates and numbers', async () => {
  const { admin } = await startAcademy();
  const date = { value: new Date('2027-04-03'), type: Date, format: 'dd.mm.yyyy' };
  const file = await writeXlsx([
    { sheet: 'Hinweise', data: [['Nur Text']] },
    {
      sheet: 'Kunden',
      data: [
        [null, 'Meine Liste'],
        [],
        [null, 'Name', 'E-Mail', 'Telefon', 'Start'],
        [null, 'Anna Beispiel', ' anna@example.org ', 3023125000, date],
      ],
    },
    { sheet: 'Ehemalige', data: [['E-Mail'], ['alt@example.org']] },
  ]).toBuffer();
  const report = await importFile(admin, file);
  expect(codes(report.warnings)).toEqual(['default-package', 'other-sheets', '4 Telefon stored-as-number']);
  expect(await customersOf(admin)).toMatchObject([
    { firstname: 'Anna', email: 'anna@example.org', term: { start: '2027-04-03' } },
  ]);
  expect((await previewFile(admin, file, { sheet: 'Ehemalige' })).preview).toMatchObject([
    { email: 'alt@example.org' },
  ]);
  expect(await admin.send('POST', 'customers/import', tableForm(file.subarray(0, 900)))).toEqual(
    refusal(422, 'table-format'),
  );
});

test('dates are read as German ones, and what is wrong or ambiguous is named by row and column', async () => {
  const { admin } = await startAcademy();
  const dates = ['03.04.2027', '13.04.27', '31.02.2027', '03/04/2027'];
  const report = await importFile(
    admin,
    `E-Mail;Beginn\n${dates.map((date, index) => `k${index}@example.org;${date}`).join('\n')}`,
  );
  expect(report.preview.slice(0, 2).map(({ start }) => start)).toEqual(['2027-04-03', '2027-04-13']);
  expect(codes(report.errors)).toEqual(['4 Beginn invalid-date', '5 Beginn ambiguous-date']);
  expect([report.imported, await customersOf(admin)]).toEqual([false, []]);
});

test('every fault of a row is named, and then nothing is imported', async () => {
  const { admin, addCustomer, db } = await startAcademy();
  await addCustomer('anna');
  const before = await dumpDatabase(db);
  const rows = [
    'E-Mail;Paket;Status;Start;Ende;Bis Modul;Benutzername',
    'anna@example.org;elite',
    ';basic',
    'b@example',
    'c@example.org;gold',
    'd@example.org;;vielleicht',
    'e@example.org;;;02.01.2027;01.01.2027',
    'f@example.org;basic;;;;15',
    'g@example.org;;;;;fünf',
    'ANNA@example.org;ultimate',
    'h@example.org;;;;;;Coach',
    'i@example.org;;;;;;;verrutscht',
    'j@example.org;"offen',
  ];
  expect(codes((await importFile(admin, rows.join('\n'), { invite: 'yes' })).errors)).toEqual([
    '13 open-quote',
    '3 E-Mail missing-email',
    '4 E-Mail invalid-email',
    '5 Paket unknown-package',
    '6 Status unknown-status',
    '7 Ende end-before-start',
    '8 Bis Modul module-beyond-package',
    '9 Bis Modul invalid-module',
    '10 E-Mail email-twice',
    '11 Benutzername taken',
    '12 extra-cells',
  ]);
  expect(await dumpDatabase(db)).toEqual(before);
});

test('a fault while writing takes the whole import back', async () => {
  const { admin, addCustomer, db } = await startAcademy();
  await addCustomer('anna');
  await db.schema.createIndex('trap').unique().on('users').column('city').where('city', '=', 'Falle').execute();
  const rows = ['neu@example.org;Falle', 'anna@example.org;Falle'];
  expect(await admin.send('POST', 'customers/import', tableForm(`E-Mail;Ort\n${rows.join('\n')}`))).toEqual(
    refusal(409, 'import-overtaken'),
  );
  expect(await customersOf(admin)).toHaveLength(1);
});

test('what is no table of customers is refused with its cause', async () => {
  const { admin } = await startAcademy();
  const send = (content, options?) => admin.send('POST', 'customers/import', tableForm(content, options));
  const errorsOf = async (content, options?) => codes((await send(content, options)).body[0].errors);
  expect(await errorsOf('')).toEqual(['no-rows']);
  expect(await errorsOf('Vorname;Nachname\nAnna;Beispiel')).toEqual(['no-email-column']);
  expect(await errorsOf('E-Mail;Mail\na@example.org;b@example.org')).toEqual(['Mail column-twice']);
  expect(await send('%PDF-1.7\n')).toEqual(refusal(422, 'table-format'));
  expect(await send(Buffer.from('d0cf11e0a1b11ae1', 'hex'))).toEqual(refusal(422, 'table-old-excel'));
  expect(await send(`E-Mail\n${'a@example.org\n'.repeat(50_001)}`)).toEqual(refusal(422, 'table-too-long'));
  expect(await send(Buffer.alloc(20 * 1024 * 1024 + 1, 'a'))).toEqual(objection({ file: 'table-too-large' }));
});

test('the coach corrects the columns, also of a file without a header', async () => {
  const { admin } = await startAcademy();
  const content = 'Beispiel;Anna;anna@example.org\n';
  expect((await previewFile(admin, content)).columns).toMatchObject([
    { title: 'A', samples: ['Beispiel'] },
    { title: 'B' },
    { field: 'email' },
  ]);
  await importFile(admin, content, {
    columns: 'lastname,firstname,email',
    package: 'WildHeart Ultimate',
    welcomePackageSent: 'yes',
  });
  expect(await admin.get('customers/2')).toMatchObject({
    firstname: 'Anna',
    lastname: 'Beispiel',
    package: 'WildHeart Ultimate',
    welcomePackageSentOn: '2027-03-09',
  });
});

test('phones survive import, export and import; a rounded one gets a warning; a formula stays text', async () => {
  const [first, second] = [await startMailingAcademy(), await startAcademy()];
  const report = await importFile(
    first.admin,
    'E-Mail;Telefon;Vorname;PLZ\na@example.org;030 23125000;=SUM(A1);01234\nb@example.org;+49 30 23125001;<b>x</b>\nc@example.org;4,93023E+11',
    { invite: 'yes' },
  );
  expect(codes(report.warnings)).toEqual(['default-package', '4 Telefon phone-rounded']);

  const exported = await exportFile(first.admin);
  expect(exported.split('\r\n').slice(0, 2)).toEqual([
    '\uFEFFVorname;Nachname;E-Mail;Telefon;Benutzername;Paket;Status;Start;Ende;Erledigt bis Modul;Straße;PLZ;Ort;Land;Willkommenspaket verschickt;Programm;Gruppe;1:1-Calls gehalten;Notizen;Zuletzt aktiv',
    "'=SUM(A1);;a@example.org;030 23125000;a;WildHeart Basic;aktiv;09.03.2027;09.09.2027;0;;'01234;;;nein;WildHeart;;0;;",
  ]);
  await importFile(second.admin, exported);
  expect((await customersOf(second.admin)).map(({ firstname, phone }) => [firstname, phone])).toEqual([
    ['=SUM(A1)', '030 23125000'],
    ['<b>x</b>', '+49 30 23125001'],
    ['', ''],
  ]);
  const mails = await first.deliver();
  expect([mails[0].text, mails[1].html]).toEqual([
    expect.stringContaining('Hallo =SUM(A1),'),
    expect.not.stringContaining('<b>x'),
  ]);
});

test('a second import updates by address, leaves what is blank, and never touches an administrator', async () => {
  const { admin, addCustomer, logIn } = await startAcademy();
  await addCustomer('anna', { phone: '030 23125000' });
  const coach = await admin.get('user/getuser/1');
  const report = await importFile(
    admin,
    'E-Mail;Nachname;Telefon;Paket;Rolle\n ANNA@Example.org ;Probe;;elite;administrator\ncoach@example.org;Fremd;;basic\nneu@example.org;;;;administrator',
  );
  expect([report.counts.created, report.preview[0].changes, codes(report.warnings)]).toEqual([
    1,
    ['lastname', 'package', 'end'],
    ['default-package', '3 E-Mail administrator'],
  ]);
  expect((await logIn('anna')).user).toMatchObject({
    email: 'anna@example.org',
    firstname: 'Anna',
    lastname: 'Probe',
    phone: '030 23125000',
    type: 'regular',
    term: { end: '2027-11-09' },
  });
  expect((await admin.get('user/getactiveusers')).administrators).toEqual([coach]);
});

test('progress is raised and never lowered, and modules without videos are named', async () => {
  const { admin, customer, A, C, D, E } = await withCourse();
  const upTo = async (module) =>
    codes((await importFile(admin, `E-Mail;Done up to module\nkundin@example.org;${module}`)).warnings);
  await complete(customer, A);
  expect(await upTo('Modul 1')).toEqual([]);
  expect((await customer.post('user/refresh')).user).toMatchObject({
    progress: { 1: 'completed', [D.key]: 'unlocked' },
    latestCompletion: C.id,
  });
  expect(await upTo(4)).toEqual(['2 Done up to module no-videos-yet']);
  expect(await upTo(1)).toEqual(['2 Done up to module progress-kept']);
  expect((await progressOf(customer))[E.key]).toBe('completed');
});

test('invitations go out only when asked for, to active customers without a password, and once', async () => {
  const { admin, addCustomer, deliver } = await startMailingAcademy();
  await addCustomer('anna');
  const content = 'E-Mail;Status\nanna@example.org;aktiv\nneu@example.org;aktiv\nalt@example.org;abgeschlossen';
  await importFile(admin, content);
  await previewFile(admin, content, { invite: 'yes' });
  expect(await deliver()).toEqual([]);
  for (let round = 0; round < 2; round += 1) await importFile(admin, content, { invite: 'yes' });
  expect(await deliver()).toMatchObject([
    { to: ['neu@example.org'], text: expect.stringContaining('/passwort-zurucksetzen/') },
  ]);
});

const piece = fc.constantFrom(
  ...'aÖß ;,"\'=+-@|\t0123😀'.match(/./gsu),
  '=SUM(A1)',
  'E-Mail',
  'sep=;',
  '01234',
  '493023125000',
  '"x"',
  '="1"',
  'x@example.org',
);
const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join('').trim());
const person = fc.record({
  firstname: text,
  lastname: text,
  phone: text,
  street: text,
  postcode: text,
  city: text,
  package: fc.constantFrom('WildHeart Basic', 'WildHeart Elite', 'WildHeart Ultimate'),
  start: fc.constantFrom('2026-08-31', '2027-04-03', '2025-01-13'),
  upToModule: fc.integer({ min: 0, max: 2 }),
  paused: fc.boolean(),
  completed: fc.boolean(),
  welcomePackageSent: fc.boolean(),
});

test('any export imports back unchanged, and into another academy as the same customers', async () => {
  const [source, target] = [await startAcademy(), await startAcademy()];
  for (const { admin } of [source, target]) await addCourse(admin);
  const pagesOf = async ({ admin, db }) => {
    const ids = await db.selectFrom('users').select('id').where('type', '=', 'regular').orderBy('id').execute();
    const pages = await Promise.all(ids.map(({ id }) => admin.get(`customers/${id}`)));
    return pages.map(({ firstname, lastname, phone, username, address, status, packageName, progress, term }) => [
      firstname,
      lastname,
      phone,
      username,
      address,
      status,
      packageName,
      progress,
      term.start,
      term.end,
    ]);
  };

  await fc.assert(
    fc.asyncProperty(fc.array(person, { minLength: 1, maxLength: 4 }), async (people) => {
      for (const { db } of [source, target]) await db.deleteFrom('users').where('type', '=', 'regular').execute();
      for (const [index, each] of people.entries()) {
        const { id } = await source.admin.post('user', {
          ...each,
          email: `${index % 2 ? '-' : ''}k@${index}.example.org`,
        });
        await source.admin.patch(`customers/${id}`, each);
        if (each.upToModule) await source.admin.post(`customers/${id}/progress`, each);
        if (each.paused) await source.admin.post(`customers/${id}/pause`);
        if (each.completed) await source.admin.post(`user/putusercomplete/${id}`);
      }
      for (const { pass } of [source, target]) pass(DAY);

      const exported = await exportFile(source.admin);
      expect((await importFile(source.admin, exported)).counts).toMatchObject({ created: 0, updated: 0, errors: 0 });
      await importFile(target.admin, exported);
      expect(await pagesOf(target)).toEqual(await pagesOf(source));
      expect(await exportFile(target.admin)).toBe(exported);
    }),
    { seed: 5, numRuns: 25 },
  );
});

test('no customer gets lost in silence, and a huge cell is refused as too long', async () => {
  const { admin } = await startAcademy();
  const findingsOf = async (...rows) => {
    const { errors, warnings } = await previewFile(admin, rows.join('\n'), { package: 'WildHeart Basic' });
    return codes([...errors, ...warnings]);
  };
  expect(
    await findingsOf('E-Mail;Notiz', 'a@example.org;"offen', 'b@example.org;x', 'c@example.org;sagt "hallo"'),
  ).toEqual(['2 open-quote']);
  expect(await findingsOf('E-Mail;Notiz', 'a@example.org;"Gut" gesagt', 'b@example.org;"zwei\nZeilen"')).toEqual([]);
  expect(await findingsOf('a@example.org;Anna', 'E-Mail;Vorname', 'z@example.org;Zoë')).toEqual(['1 above-header']);
  expect(await findingsOf('E-Mail;Vorname', `a@example.org;a${' '.repeat(2_000_000)}b`)).toEqual([
    '2 Vorname too-long',
  ]);
});

test('half a name erases nothing, and a smaller package is named', async () => {
  const { admin, addCustomer } = await startAcademy();
  await addCustomer('anna', { package: 'WildHeart Elite' });
  await addCustomer('berta');
  const { warnings } = await importFile(
    admin,
    'Name;E-Mail;Paket\nAnni;anna@example.org;basic\n"Voß, geb. Lüders";berta@example.org',
  );
  expect(codes(warnings)).toEqual(['2 Paket smaller-package']);
  expect(await customersOf(admin)).toMatchObject([
    { firstname: 'Anni', lastname: 'Beispiel' },
    { firstname: 'Anna', lastname: 'Voß, geb. Lüders' },
  ]);
});

import { expect, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { objection } from '../support/client';
import { addCourse, addVideo } from '../support/course';
import { dumpDatabase, exportFile, importFile, previewFile, tableForm } from '../support/tables';

const codes = (findings) => findings.map(({ row, code }) => `${row} ${code}`);
const linesOf = async (admin) => (await exportFile(admin)).split('\r\n').slice(1, -1);

async function startWithTwoProgrammes() {
  const academy = await startAcademy();
  const { admin } = academy;
  await addCourse(admin);
  const { id: programme } = await admin.post('programmes', { name: 'Kreis' });
  const pack = await admin.post('paks', { programme, name: 'Mitglied' });
  await addVideo(admin, (await admin.post('modules', { packages: [pack.id] })).id, 'K');
  await admin.post('groups', { programme: 1, name: 'April', startsOn: '2027-04-01' });
  return academy;
}

const TABLE = `Name;E-Mail;Paket;Start;Ende;Gruppe;Erledigt bis Modul;1:1-Calls;Notizen
Ida Muster;ida@example.org;Basic;01.01.2026;01.07.2026;;;2;
;IDA@example.org;Elite;01.02.2027;;Winter;2;1;"Abends erreichbar.

=Mag Tee; viel"
;ida@example.org;Alumni;;;;1;;Abends erreichbar.
Eva Probe;eva@example.org;Basic;;;april;;bald;
`;

test('a row is an enrolment, with its group, calls and notes; an unknown package can be mapped', async () => {
  const { admin, db } = await startWithTwoProgrammes();
  const refused = await importFile(admin, TABLE);
  expect(codes(refused.errors)).toEqual(['4 unknown-package']);
  expect(refused).toMatchObject({ imported: false, unknownPackages: [{ name: 'Alumni', rows: 1 }] });
  expect(await admin.get('groups')).toHaveLength(1);
  expect(
    await admin.send('POST', 'customers/import/preview', tableForm(TABLE, { packages: '{"Alumni":"Weg"}' })),
  ).toEqual(objection({ packages: 'invalid' }));

  const options = { packages: JSON.stringify({ Alumni: 'Mitglied' }) };
  const report = await importFile(admin, TABLE, options);
  expect(report.counts).toMatchObject({ created: 2, updated: 0, errors: 0 });
  expect(codes(report.warnings)).toEqual(['3 new-group', '5 calls-unreadable']);
  expect(await linesOf(admin)).toEqual([
    'Ida;Muster;ida@example.org;;ida;WildHeart Elite;aktiv;01.02.2027;01.10.2027;2;;;;;nein;WildHeart;Winter;1;"Abends erreichbar.\n\n=Mag Tee; viel";',
    'Ida;Muster;ida@example.org;;ida;Mitglied;aktiv;09.03.2027;;1;;;;;nein;Kreis;;0;;',
    'Eva;Probe;eva@example.org;;eva;WildHeart Basic;aktiv;01.04.2027;01.10.2027;0;;;;;nein;WildHeart;April;0;;',
  ]);
  const { id } = (await admin.get('user/getactiveusers')).users.find(({ username }) => username === 'ida');
  const page = await admin.get(`customers/${id}`);
  expect(page.enrolments).toHaveLength(3);
  expect(page.oneToOneCalls[0]).toMatchObject({ state: 'held' });
  expect(page.oneToOneCalls[0].startsAt).toBeUndefined();
  expect(page.earlierCalls).toMatchObject([{ undated: true }, { undated: true }]);

  const stored = async () => {
    const { users, enrolments, grants, groups, one_to_one_calls, coach_notes } = await dumpDatabase(db);
    return { users, enrolments, grants, groups, one_to_one_calls, coach_notes };
  };
  const before = await stored();
  for (const again of [await importFile(admin, TABLE, options), await importFile(admin, await exportFile(admin))])
    expect(again.counts).toMatchObject({ created: 0, updated: 0, unchanged: 2, errors: 0 });
  expect(await stored()).toEqual(before);

  const second = await startWithTwoProgrammes();
  await importFile(second.admin, await exportFile(admin));
  expect(await linesOf(second.admin)).toEqual(await linesOf(admin));
});

test('rows add to an existing customer without touching her other programme, and contradictions stop the import', async () => {
  const { admin, addCustomer } = await startWithTwoProgrammes();
  await addCustomer('anna', { package: 'WildHeart Elite' });
  const [elite] = await linesOf(admin);

  const adding =
    'E-Mail;Programm;Paket;Status;Notizen\nanna@example.org;;Elite;;\nanna@example.org;Kreis;;abgeschlossen;Neu';
  const { counts, preview } = await importFile(admin, adding);
  expect(counts).toMatchObject({ created: 0, updated: 1, unchanged: 0 });
  expect(preview[0].differences.map(({ field }) => field)).toEqual(['Neuer Zugang', 'Neue Notiz']);
  expect(await linesOf(admin)).toEqual([
    elite.replace(';0;;09', ';0;Neu;09'),
    expect.stringContaining(';Mitglied;abgeschlossen;09.03.2027;;0;'),
  ]);

  const errorsOf = async (...rows: string[]) =>
    codes((await previewFile(admin, ['Vorname;E-Mail;Paket;Start', ...rows].join('\n'))).errors);
  expect(await errorsOf('Ida;x@example.org;Basic;', 'Eva;x@example.org;Mitglied;')).toEqual(['3 email-twice']);
  expect(await errorsOf('Ida;x@example.org;Basic;1.1.2027', 'Ida;x@example.org;Elite;1.3.2027')).toEqual([
    '3 email-twice',
  ]);
});

test('umlauts that are written as two characters make no second group, note or name', async () => {
  const { admin } = await startAcademy();
  const table = 'Vorname;E-Mail;Paket;Gruppe;Notizen\nJürgen;j@example.org;Basic;Frühling;Übt täglich\n';
  await importFile(admin, table);
  const again = await importFile(admin, table.normalize('NFD'));
  expect([again.counts.updated, again.counts.unchanged, again.warnings]).toEqual([0, 1, []]);
  expect(await admin.get('groups')).toHaveLength(1);
});

import { stringify } from 'csv-stringify/sync';
import { fieldTitles } from '../../../../contracts/office/customer-files';
import { batchesOf } from '../../../platform/db/batches';
import { isAdministrator } from '../../../platform/roles';
import { pacer } from '../../../platform/pace';
import type { Services } from '../../../platform/services';
import { packageById, programmeById, readCatalog } from '../../content/catalog/catalog';
import { readDoneUpTo } from '../../learning/progress/summaries';
import { readAllMembers } from '../../membership/activity';
import type { Member } from '../../membership/members';
import { guardCell } from './spreadsheet-text';
import { dayOf } from '../../../../common/days';
import type { Access } from '../../membership/access';
import { accessesOf } from '../../membership/audience';
import { groupOf } from '../../membership/model';
import { readCare } from './care';

const germanDate = (day: string) => day.split('-').reverse().join('.');

/** Semicolons, CRLF and a byte-order mark are what German Excel expects. A `sep=` line would make it ignore the mark. */
export async function exportCsv({ db, clock }: Services): Promise<string> {
  const catalog = await readCatalog(db);
  const customers = (await readAllMembers(db, clock())).filter((user) => !isAdministrator(user));
  const doneUpToOf = await readDoneUpTo(db, catalog, customers);
  const care = await readCare(
    db,
    customers.map(({ id }) => id),
  );

  // New columns go to the end, where a program that counts columns does not meet them.
  const columns: [title: string, cellOf: (user: Member, access: Access) => string][] = [
    [fieldTitles.firstname, (user) => user.firstname],
    [fieldTitles.lastname, (user) => user.lastname],
    [fieldTitles.email, (user) => user.email],
    [fieldTitles.phone, (user) => user.phone],
    [fieldTitles.username, (user) => user.username],
    [fieldTitles.package, (_, { packageId }) => packageById(catalog, packageId).details.label],
    [fieldTitles.status, (_, { status }) => (status === 'active' ? 'aktiv' : 'abgeschlossen')],
    [fieldTitles.start, (_, { term }) => germanDate(term.start)],
    [fieldTitles.end, (_, { term }) => (term.endless ? '' : germanDate(term.end))],
    [fieldTitles.doneUpTo, ({ id }, { packageId }) => String(doneUpToOf({ id, packageId }))],
    [fieldTitles.street, (user) => user.street],
    [fieldTitles.postcode, (user) => user.postcode],
    [fieldTitles.city, (user) => user.city],
    [fieldTitles.country, (user) => user.country],
    [fieldTitles.welcomePackage, (user) => (user.welcome_package_sent_on ? 'ja' : 'nein')],
    [fieldTitles.programme, (_, access) => programmeById(catalog, access.programmeId).name],
    [fieldTitles.group, (_, { groupId }) => groupOf({ catalog }, groupId)?.name ?? ''],
    [fieldTitles.callsHeld, (_, { enrolmentId }) => String(care.callsHeld.get(enrolmentId) ?? 0)],
    [fieldTitles.notes, (user, access) => (access === user ? (care.notes.get(user.id) ?? '') : '')],
    ['Zuletzt aktiv', ({ last_active_at }) => (last_active_at === null ? '' : germanDate(dayOf(last_active_at)))],
  ];

  // Quoting commas, tabs and single line ends too keeps a cell whole in a program that splits at them.
  const format = { delimiter: ';', record_delimiter: 'windows', quoted_match: /[,\t\r\n]/ } as const;
  const lines = [stringify([columns.map(([title]) => title)], { ...format, bom: true })];
  const pace = pacer();
  for (const batch of batchesOf(customers)) {
    lines.push(
      stringify(
        batch.flatMap((user) =>
          accessesOf(user).map((access) => columns.map(([, cellOf]) => guardCell(cellOf(user, access)))),
        ),
        format,
      ),
    );
    await pace();
  }
  return lines.join('');
}

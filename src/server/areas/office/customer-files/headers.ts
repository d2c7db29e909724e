import { importFields, type ImportField } from '../../../../contracts/office/customer-files';
import { email } from '../../../../contracts/email-field';
import { fold, searchWords } from '../../../../common/search-text';
import { firstRows, MOST_COLUMNS, valuesIn, type Table } from './table';

/** Folded, and without spaces and punctuation. */
// prettier-ignore
const ALIASES: Record<ImportField, string> = {
  firstname: 'vorname vornamen rufname firstname first givenname forename addressfirstname',
  lastname: 'nachname familienname zuname lastname last surname familyname addresslastname',
  name: 'name ganzername vollstaendigername vollername vorundnachname vornamenachname fullname kunde kundin kundenname customer customername teilnehmer teilnehmerin membername',
  email: 'email mail emailadresse mailadresse emailaddress mailaddress emails kundenemail customeremail useremail',
  phone: 'telefon telefonnummer telefonnr tel telnr handy handynummer mobil mobilnummer mobiltelefon rufnummer phone phonenumber telephone mobile mobilephone mobilenumber',
  username: 'benutzername nutzername username login',
  package: 'paket paketname programm produkt produktname productname angebot offer tarif package plan product products program programme',
  status: 'status',
  start: 'start startdatum beginn anfang von laufzeitbeginn programmstart kaufdatum beitritt beitrittsdatum joined joinedat startdate started starts begin',
  end: 'ende enddatum bis laufzeitende laufzeitbis programmende ablaufdatum end enddate ends expires expiry',
  doneUpTo: 'erledigtbismodul erledigtbis abgeschlossenbismodul fertigbismodul fortschrittbismodul bismodul doneuptomodule doneupto completeduptomodule uptomodule modulesdone',
  street: 'strasse strasseundhausnummer strassehausnummer strassenr anschrift adresse postadresse street streetaddress address addressline1',
  houseNumber: 'hausnummer hausnr housenumber streetnumber',
  postcode: 'plz postleitzahl zip zipcode postcode postalcode',
  city: 'ort stadt wohnort city town',
  country: 'land country',
  welcomePackage: 'willkommenspaket willkommenspaketverschickt welcomepackage welcomepackagesent',
  programme: 'programmname programmename',
  group: 'gruppe gruppenname kohorte jahrgang group groupname cohort',
  callsHeld: '11callsgehalten 11calls gehaltene11calls callsgehalten gehaltenecalls einzelcalls callsheld onetoonecallsheld',
  notes: 'notizen notiz bemerkung bemerkungen anmerkung anmerkungen notes note coachnotes',
};

const EXTRA_FIELDS: ImportField[] = ['programme', 'group', 'callsHeld', 'notes'];

const fieldsByAlias = new Map(
  importFields.flatMap((field) => ALIASES[field].split(' ').map((alias) => [alias, field] as const)),
);

export const fieldOfHeader = (header: string): ImportField | undefined => {
  // Other platforms write "Käufer Vorname", "City (address_city)", "Phone 1 - Value" and "Address 1 - City".
  const bare = header
    .slice(0, 100)
    .replace(/\(.*\)\s*$/, '')
    .replace(/[ _]?1[ _-]*Value$|^Address[ _]?1[ _-]*(?=\w)/i, '')
    .replace(/^(käufer|kunde|buyer|customer|member)[ _:-]+(?=\S)/i, '');
  return fieldsByAlias.get(searchWords(header.slice(0, 100)).join('')) ?? fieldsByAlias.get(searchWords(bare).join(''));
};

export const looksLikeEmail = (cell: string): boolean =>
  cell.includes('@') && email.safeParse(valuesIn(cell)[0]).success;

/** Titles and notes above the table are no longer than this. */
const ROWS_SEARCHED = 200;

const filled = (row: string[]) => row.filter(Boolean).length;

/** The index of the header row, or of the row before the first customer when there is no header. */
export function findHeader(table: Table): { index: number; titles: string[] } {
  const top = firstRows(table, ROWS_SEARCHED);
  const known = top.map((row) =>
    row.some(looksLikeEmail) ? 0 : row.slice(0, MOST_COLUMNS).filter(fieldOfHeader).length,
  );
  const named = known.findIndex(
    (count, index) => count >= 2 || (count === 1 && top[index]?.some((cell) => fieldOfHeader(cell) === 'email')),
  );
  if (named >= 0) return { index: named, titles: top[named] ?? [] };

  const first = top.findIndex((row) => row.some(looksLikeEmail));
  if (first < 0) {
    const index = top.findIndex((row) => filled(row) > 0);
    return { index, titles: top[index] ?? [] };
  }
  const above = top.slice(0, first).findLast((row) => filled(row) > 0) ?? [];
  return { index: first - 1, titles: filled(above) >= filled(top[first] ?? []) ? above : [] };
}

export function guessFields(titles: string[], samples: string[][]): (ImportField | undefined)[] {
  const fields = samples.map((_, index) => fieldOfHeader(titles[index] ?? ''));
  // Beside "Paket", "Programm" names the programme. Alone it names the package.
  const programme = titles.findIndex((title) => /^programm?e?$/i.test(title));
  if (programme >= 0 && fields.some((field, index) => field === 'package' && index !== programme))
    fields[programme] = 'programme';
  // A second such column stays unread and stops nothing, since none of them is needed.
  for (const [index, field] of fields.entries())
    if (field && EXTRA_FIELDS.includes(field) && fields.indexOf(field) < index) fields[index] = undefined;
  if (!fields.includes('email')) {
    for (const [index, cells] of samples.entries())
      if (cells.length > 0 && cells.every(looksLikeEmail)) fields[index] = 'email';
  }
  if (!fields.includes('package')) {
    const index = samples.findIndex(
      (cells, at) =>
        !fields[at] && cells.length > 0 && cells.every((cell) => /^(wildheart )?(basic|elite|ultimate)$/i.test(cell)),
    );
    if (index >= 0) fields[index] = 'package';
  }
  // Beside "Vorname", "Name" is the last name. Beside both names it says nothing new.
  if (!fields.includes('firstname')) return fields;
  return fields.map((field, index) => {
    if (field !== 'name' || fields.includes('lastname')) return field === 'name' ? undefined : field;
    return fold(titles[index] ?? '') === 'name' ? 'lastname' : field;
  });
}

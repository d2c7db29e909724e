// Inputs at the limits that docs/configuration.md states.
import { createHash } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import sharp, { type Sharp } from 'sharp';
import { limits } from '../../src/common/limits';

/** One colour, since a decoder's memory depends on the pixels alone. */
export const largestImage = (
  encode: (image: Sharp) => Sharp,
  channels: 3 | 4 = 3,
  pixels: number = limits.imagePixels,
) =>
  encode(
    sharp({ create: { width: 8000, height: Math.ceil(pixels / 8000), channels, background: '#a5402dcc' } }),
  ).toBuffer();

export function imageForm(field: string, image: Buffer) {
  const form = new FormData();
  form.append(field, new Blob([image]), 'bild');
  return form;
}

const TITLES = 'Vorname;Nachname;E-Mail;Telefon;Paket;Status;Start;Erledigt bis Modul;Straße;PLZ;Ort'.split(';');

/** The most customers that a file may hold, below a header. `others` adds columns that an import passes over. */
export function customerRows({ others = 0, lastname = 'Beispiel', count = limits.importRows as number } = {}) {
  const more = (text: (column: number) => string) => Array.from({ length: others }, (_, column) => text(column));
  const rows = Array.from({ length: count }, (_, n) => [
    ...[`Käthe ${n}`, lastname, `kundin${n}@example.org`, '030 23125000', ['basic', 'elite', 'ultimate'][n % 3]],
    ...['aktiv', '03.04.2026', String(n % 15), `Musterweg ${n}`, '01234', 'Musterstadt'],
    ...more((column) => createHash('md5').update(`${n} ${column}`).digest('hex').slice(0, 6)),
  ]);
  return [[...TITLES, ...more((column) => `Feld ${column}`)], ...rows];
}

export const csvOf = (rows: string[][], encoding: BufferEncoding = 'utf8') =>
  Buffer.from(rows.map((row) => row.join(';')).join('\r\n'), encoding);

export const semicolonRow = () => Buffer.from(`Vorname;E-Mail\nIda;ida@example.org${';'.repeat(19 * 1024 * 1024)}\n`);

const OPEN_XML = 'http://schemas.openxmlformats.org';
const RELATION = `${OPEN_XML}/officeDocument/2006/relationships`;
const letterOf = (index: number) =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** With shared strings, as Excel writes it. The libraries take minutes for millions of cells. */
export function xlsxOf(rows: string[][]) {
  const strings = new Map<string, number>();
  const indexOf = (text: string) => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const cell = (row: number) => (text: string, column: number) =>
    `<c r="${letterOf(column)}${row}" t="s"><v>${indexOf(text)}</v></c>`;
  const sheet = rows.map((cells, index) => `<row r="${index + 1}">${cells.map(cell(index + 1)).join('')}</row>`);
  const root = (name: string, inner: string) =>
    `<${name} xmlns="${OPEN_XML}/spreadsheetml/2006/main" xmlns:r="${RELATION}">${inner}</${name}>`;
  const relations = (...links: string[][]) =>
    `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${links
      .map(
        ([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
      )
      .join('')}</Relationships>`;
  const types = Object.entries({
    workbook: 'sheet.main',
    'worksheets/sheet1': 'worksheet',
    sharedStrings: 'sharedStrings',
  }).map(
    ([part, type]) =>
      `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${OPEN_XML}/package/2006/content-types">${types.join('')}</Types>`,
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relations(
      ['worksheet', 'worksheets/sheet1.xml'],
      ['sharedStrings', 'sharedStrings.xml'],
    ),
    'xl/workbook.xml': root('workbook', '<sheets><sheet name="Kunden" sheetId="1" r:id="rId1"/></sheets>'),
    'xl/worksheets/sheet1.xml': root('worksheet', `<sheetData>${sheet.join('')}</sheetData>`),
    'xl/sharedStrings.xml': root('sst', [...strings.keys()].map((text) => `<si><t>${text}</t></si>`).join('')),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 4 }),
  );
}

/** As many flat items as a JSON body may hold. */
export function longestList<Item>(item: Item): Item[] {
  const fitting = Math.floor((limits.jsonBytes - 100) / (JSON.stringify(item).length + 1));
  return Array(typeof item === 'object' ? Math.min(fitting, limits.jsonParts - 10) : fitting).fill(item);
}

export function largestCaptions(): Buffer {
  const time = (ms: number) => new Date(ms).toISOString().slice(11, 23).replace('.', ',');
  const cue = (n: number) =>
    `${n + 1}\n${time(n * 700)} --> ${time(n * 700 + 600)}\nSchön, dass du da bist, Nummer ${n}.\n\n`;
  const count = Math.floor(limits.captionBytes / Buffer.byteLength(cue(99_000)));
  return Buffer.from(Array.from({ length: count }, (_, n) => cue(n)).join(''));
}

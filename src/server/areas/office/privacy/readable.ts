import { formatDay, formatter } from '../../../../common/german';
import { ACADEMY_ZONE } from '../../../../common/time-zone';
import { escapeHtml } from '../../../platform/html';
import type { Vocabulary } from '../../personal-data';
import { loaded, type Download } from './collect';

/** Fields that several areas use. An area's own labels come first. */
// prettier-ignore
const COMMON_LABELS: Record<string, string> = {
  firstname: 'Vorname', lastname: 'Nachname', email: 'E-Mail', phone: 'Telefon', street: 'Straße', postcode: 'PLZ',
  city: 'Ort', country: 'Land', package: 'Paket', status: 'Status', kind: 'Art', createdAt: 'Datum',
  subject: 'Betreff', text: 'Text',
};

const STYLE = `body{max-width:48rem;margin:2rem auto;padding:0 1rem;font:16px/1.5 system-ui,sans-serif;color:#2A211D;overflow-wrap:anywhere}
h1,h2{font-family:Georgia,serif;font-weight:400}h2{margin:2.5rem 0 .5rem}img{border-radius:50%}img.page{border-radius:0;max-width:100%}
dl{display:grid;grid-template-columns:minmax(9.5rem,30%) 1fr;gap:.2rem 1rem;margin:0;padding:.7rem 0;border-top:1px solid #E8DFD3;break-inside:avoid}
dt{color:#6B5D55}dd{margin:0;white-space:pre-line}dd dl{display:block;border:0;padding:0 0 .5rem}dd dt{display:none}`;

const formatTime = formatter({ dateStyle: 'long', timeStyle: 'short', timeZone: ACADEMY_ZONE });

/** The field's name decides the format, so that a text which only looks like a date or a code stays as it was typed. */
function valueHtml(name: string, value: unknown, vocabulary: Vocabulary): string {
  if (Array.isArray(value)) return value.map((record: object) => recordHtml(record, vocabulary)).join('');
  if (typeof value === 'boolean') return value ? 'ja' : 'nein';
  const text = String(value);
  if (name === 'photo') return `<img class="page" src="${escapeHtml(text)}" alt="Foto">`;
  if (name.endsWith('At')) return `${formatTime(text)} Uhr`;
  if (/(On|Since|Start|End)$/.test(name)) return formatDay(text);
  // A map, since a typed text such as "constructor" would find something in an object.
  return escapeHtml(new Map(Object.entries(vocabulary.codes?.[name] ?? {})).get(text) ?? text);
}

function recordHtml(record: object, vocabulary: Vocabulary): string {
  const labelOf = (name: string) => vocabulary.labels?.[name] ?? COMMON_LABELS[name] ?? name;
  const rows = Object.entries(record)
    .filter(([, value]) => value !== null && value !== '' && !(Array.isArray(value) && value.length === 0))
    .map(([name, value]) => `<dt>${labelOf(name)}</dt><dd>${valueHtml(name, value, vocabulary)}</dd>`);
  return `<dl>${rows.join('')}</dl>`;
}

/** The download as one HTML file that any browser opens and prints, with nothing else to load. */
export async function* renderReadable(download: Download): AsyncGenerator<string> {
  const { academy, createdAt, personName, avatar, account, sections } = download;
  const title = escapeHtml(`Daten von ${personName}`);
  const allSections = account ? [{ ...account, title: 'Konto', records: [account.record] }, ...sections] : sections;
  yield `<!doctype html>
<html lang="de"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title><style>${STYLE}</style></head>
<body><h1>${title}</h1>
<p>${escapeHtml(academy)}, Stand ${formatTime(createdAt)} Uhr. Alle Zeiten sind Berliner Zeit.</p>
${avatar ? `<img src="${avatar}" alt="Profilbild" width="96" height="96">` : ''}
`;
  for (const { title: heading, records, ...vocabulary } of allSections) {
    yield `<h2>${heading}</h2>\n${records.length > 0 ? '' : '<p>Dazu ist nichts gespeichert.</p>\n'}`;
    for await (const record of loaded(records)) yield `${recordHtml(record, vocabulary)}\n`;
  }
  yield '</body></html>\n';
}

import { email } from '../../../src/contracts/email-field';
import { day } from '../../../src/contracts/fields';
import { groupFiles } from '../../../src/common/file-sets';
import { planFolder } from '../../../src/common/folder-plan/plan';
import { readMarkdown } from '../../../src/common/formatted-text/read';
import { writeMarkdown } from '../../../src/common/formatted-text/write';
import { lessonLimits } from '../../../src/common/lesson-limits';
import { limits } from '../../../src/common/limits';
import { isOwnRoute } from '../../../src/common/paths';
import { fillIn, paragraphsOf, placeholdersIn } from '../../../src/common/placeholders';
import { searchWords } from '../../../src/common/search-text';
import { titleFromFileName } from '../../../src/common/video-names';
import { splitName } from '../../../src/server/areas/accounts/person-name';
import { parseCalendar } from '../../../src/server/areas/coaching/own-calendars/parse-calendar';
import { parseCaptions, toWebVtt } from '../../../src/server/areas/content/captions/caption-file';
import { linkProblem } from '../../../src/server/areas/content/catalog/video-link';
import { readDay } from '../../../src/server/areas/office/customer-files/dates';
import { rowsOf } from '../../../src/server/areas/office/customer-files/file-rows';
import { fieldOfHeader } from '../../../src/server/areas/office/customer-files/headers';
import { readRow } from '../../../src/server/areas/office/customer-files/read-row';
import { readCustomerFile } from '../../../src/server/areas/office/customer-files/read-file';
import readFile from '../../../src/server/areas/office/customer-files/read-file.subprocess';
import { guardCell } from '../../../src/server/areas/office/customer-files/spreadsheet-text';
import { tidyCell } from '../../../src/server/areas/office/customer-files/table';
import { readDigistoreMessage } from '../../../src/server/areas/sales/providers/digistore24';
import { hasStripeSignature, readStripeMessage } from '../../../src/server/areas/sales/providers/stripe';
import { describeRecording, extensionOf, safeBaseName } from '../../../src/server/areas/content/recordings/file-names';
import { readConfig } from '../../../src/server/platform/config';
import { parseEnvFile } from '../../../src/server/platform/env-file';
import { OperatorError, Refusal } from '../../../src/server/platform/errors';
import { wantedRange } from '../../../src/server/platform/http/send-file';
import { decodeText } from '../../../src/server/platform/text-file';
import { parseWebAddress } from '../../../src/server/platform/web-address';
import { checkout, digistoreSignature, PASSPHRASE } from '../payments';
import { RANGES } from './requests';
import { apple, google, outlook } from '../calendars';

export interface Parser {
  name: string;
  /** Valid input, to be spoilt. */
  samples: string[];
  read: (input: any) => unknown;
  /** What it may throw. */
  refusal?: new (...args) => Error;
  /** It takes a file's bytes in place of text. */
  bytes?: boolean;
  /** Where its callers let nothing longer through. */
  longest?: number;
}

const HEADER_BYTES = 16 * 1024;
const FILE_NAME_BYTES = 255;
const CELL_LENGTH = 2 * limits.emailLength;

const cellsOf = (text: (field) => string) => ({
  text,
  firstFilled: () => '',
  wasNumber: () => false,
  report: () => undefined,
});

const customerOf = ({ cells }) =>
  readRow(
    cellsOf((field) => cells[field] ?? ''),
    () => undefined,
  );

/** As far as an import gets without a database, in this process, so that its CPU time is counted. */
export async function readCustomers(bytes: Buffer) {
  const customers = [];
  for await (const piece of readFile(bytes, {}))
    if (typeof piece === 'string') customers.push(...JSON.parse(piece).map(customerOf));
  return customers;
}

/** The same in a worker, as the server does it. A damaged workbook may need to be broken off. */
export const readCustomersInWorker = async (bytes: Buffer) =>
  [...rowsOf(await readCustomerFile(bytes, {}))].map(customerOf);

function readSignedForm(body: string) {
  const signature = digistoreSignature(Object.fromEntries(new URLSearchParams(body)));
  return readDigistoreMessage(`${body}&sha_sign=${signature}`, PASSPHRASE);
}

function readRange(header: string) {
  const range = wantedRange(header, 100);
  if (typeof range === 'object' && !(range.start >= 0 && range.start <= range.end && range.end < 100))
    throw new Error('The range lies outside the file');
}

const S3 = { S3_BUCKET: 'academy', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'key' };
const SETTINGS = {
  ...S3,
  PORT: '3000',
  HOST: 'academy.example.org',
  BASE_URL: 'https://academy.example.org',
  DATA_DIR: 'data/academy',
  DATABASE_URL: 'postgres://user:secret@db.example.org/academy',
  SMTP_URL: 'smtps://user:se%40cret@mail.example.org:465',
  MAIL_FROM: '"Maria Muster" <hallo@example.org>',
  TRUST_PROXY: '10.0.0.0/8, ::1, loopback',
  S3_ENDPOINT: 'https://s3.example.org',
  S3_REGION: 'eu-central-1',
  S3_FORCE_PATH_STYLE: 'true',
};

// prettier-ignore
export const parsers: Parser[] = [
  {
    name: 'captions', bytes: true, refusal: Refusal, read: (bytes) => toWebVtt(parseCaptions(bytes)),
    samples: [
      '1\r\n00:00:01,000 --> 00:00:03,500\r\n{\\an8}<i>Schön</i> &amp; &#228;\r\n\r\n2\r\n0:12–>0:14\r\nJa<br>',
      'WEBVTT\n\nNOTE a\n\nname\n00:01.000 --> 00:02.000 line:0\n<v Ida>a\u0301\u0316 <00:01.500>b\n',
    ],
  },
  {
    name: 'calendars', bytes: true, refusal: Refusal,
    read: (bytes) => parseCalendar(bytes, { start: Date.UTC(2027, 2), end: Date.UTC(2028, 3) }, 'academy.example.org'),
    samples: [google, apple, outlook],
  },
  {
    name: 'CSV', bytes: true, refusal: Refusal, read: readCustomers, longest: 20_000,
    samples: [
      'Kunden\nName;E-Mail;Straße;Start\n"Müller, Ida" ;ida@example.org;"Weg 1\n Hof";1.3.2027\n',
      'sep=,\r\nvorname,email,telefon\r\n"""Ida"" M",ida@example.org,="030"\r\n',
    ],
  },
  {
    name: 'cells',
    read(cell) {
      const text = tidyCell(guardCell(cell)).slice(0, CELL_LENGTH);
      for (const only of ['email', 'phone', 'street', 'doneUpTo'])
        readRow(cellsOf((field) => (field === only ? text : '')), () => undefined);
    },
    samples: ['Ida <mailto:ida@example.org>', 'Weg 1 \n Hof', "'+4,9e+11", '="030 1"', 'Modul 3,0'],
  },
  {
    name: 'dates', read: readDay, longest: CELL_LENGTH,
    samples: ['Mo., 1. März 2027, 19:30 Uhr', '2027-03-01T23:30:00.5+01:00', 'March 1, 2027', '3/13/27', '46447,5'],
  },
  { name: 'column headers', read: fieldOfHeader, samples: ['Käufer: Vorname (address_first_name) '] },
  { name: 'person names', read: splitName, samples: ['Ida von Muster (geb. Probe)', 'Muster, Ida'], longest: CELL_LENGTH },
  { name: 'e-mail addresses', read: (text) => email.safeParse(text), samples: ['ida.m@post.example.org'] },
  { name: 'days', read: (text) => day.safeParse(text), samples: ['2028-02-29'] },
  {
    name: 'video links', read: (text) => linkProblem(text, 0), longest: limits.linkLength,
    samples: [
      'https://vimeo.com/channels/a/123/abc?h=1f',
      'youtu.be/dQw4w9WgXcQ',
      '<iframe src="https://www.loom.com/embed/a-b?x=1&amp;y=2"></iframe>',
      'https://iframe.mediadelivery.net/play/1/ab-cd',
      'https://videos.example.org/a%20b.m3u8',
    ],
  },
  { name: 'web addresses', read: parseWebAddress, samples: [' www.grün.example.org:8/a?b#c'], longest: limits.linkLength },
  { name: 'addresses of pages', read: isOwnRoute, samples: ['/reset-password/a-b/'], longest: HEADER_BYTES },
  {
    name: 'file names', longest: FILE_NAME_BYTES,
    read: (name) => [
      titleFromFileName(name), extensionOf(name), safeBaseName(name), describeRecording(name, 0),
      groupFiles([{ name }, { name: 'a.mp4' }]),
      planFolder([name, `${name}/${name}`, `${name}/a.mp4`].map((path) => ({ path, fingerprint: '' })), { modules: [], openModule: 1 }),
    ],
    samples: ['Modul 03 - Grenzen.de.cc.srt', 'GMT20270301-183000_Recording_gallery_1920x1080.mp4', 'vom 1.3.2027, a.mov'],
  },
  {
    name: 'placeholders', samples: ['Hallo {Vorname} {leer},\n \t\n{x}'],
    read: (text) => [fillIn(text, { vorname: text.slice(0, 9), leer: '' }), placeholdersIn(text), paragraphsOf(text)],
  },
  {
    name: 'formatted texts', read: (text) => writeMarkdown(readMarkdown(text)), longest: lessonLimits.textLength,
    samples: ['## A #\n\n> 1. **b _c_** [d](https://example.org "e")\\\n>    - ![f](picture:a) &amp; <g>\n\n[h]: /i\n***'],
  },
  { name: 'search words', read: searchWords, samples: ['„Größe“ 3 e\u0301\u0316'], longest: limits.messageLength },
  {
    name: 'Digistore24 messages', read: readSignedForm,
    samples: ['event=on_payment&order_id=A+1&product_id=1&pay_sequence_no=2&address_first_name=Zo%C3%AB'],
  },
  {
    name: 'Stripe messages', read: readStripeMessage,
    samples: [JSON.stringify({ id: 'evt_1', type: 'checkout.session.completed', data: { object: checkout() } })],
  },
  {
    name: 'Stripe signatures', read: (header) => hasStripeSignature('{}', header, 'secret', 1000),
    samples: ['t=1, v1=ab,v0=cd'], longest: HEADER_BYTES,
  },
  { name: 'byte ranges', read: readRange, samples: RANGES, longest: HEADER_BYTES },
  { name: 'text files', bytes: true, read: decodeText, samples: ['\ufeffGrüße\r\n€\r'] },
  {
    name: '.env', bytes: true, refusal: OperatorError, read: parseEnvFile,
    samples: ['# a\nexport PORT = 3000 # b\r\nMAIL_FROM="A <a@example.org>"\nB=\'c\'\nC=\n'],
  },
  ...Object.entries(SETTINGS).map(([name, sample]) => ({
    name, refusal: OperatorError, read: (text) => readConfig({ ...S3, [name]: text }), samples: [sample],
  })),
];

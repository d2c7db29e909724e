import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { inspectAudio } from '../../src/server/areas/content/audio/examine-audio';
import { restoreBackup } from '../../src/server/areas/operations/backups/restore';
import { parseCaptions } from '../../src/server/areas/content/captions/caption-file';
import { readTable } from '../../src/server/areas/office/customer-files/read-table';
import { firstRows } from '../../src/server/areas/office/customer-files/table';
import { inspectVideo } from '../../src/server/areas/content/media/inspect';
import { readStripeMessage } from '../../src/server/areas/sales/providers/stripe';
import { DATABASE, writeArchive } from '../../src/server/platform/backup/archive';
import { readConfig } from '../../src/server/platform/config';
import { parseEnvFile } from '../../src/server/platform/env-file';
import { OperatorError, Refusal } from '../../src/server/platform/errors';
import { startEmptyAcademy } from '../support/academy';
import { clip } from '../support/clips';
import { bounded } from '../support/malformed/bound';
import { parsers, readCustomers, readCustomersInWorker, type Parser } from '../support/malformed/parsers';
import { stripeEvent } from '../support/malformed/requests';
import { mutated, mutatedBytes, runs, SEED, stretched } from '../support/malformed/values';
import { scratchFolder } from '../support/scratch';
import { sound } from '../support/sounds';

/** Takes milliseconds in linear time, and minutes in quadratic time. */
const LONG = 500_000;

async function answers({ read, refusal }: Pick<Parser, 'read' | 'refusal'>, input) {
  try {
    await read(input);
  } catch (error) {
    if (!refusal || !(error instanceof refusal)) throw error;
  }
}

const alwaysAnswers = (parser: Pick<Parser, 'read' | 'refusal'>, inputs: fc.Arbitrary<unknown>, usualRuns: number) =>
  fc.assert(
    fc.asyncProperty(inputs, (input) => answers(parser, input)),
    { seed: SEED, numRuns: runs(usualRuns) },
  );

describe.each(parsers)('$name', (parser) => {
  const { samples, bytes, longest = LONG } = parser;
  const asInput = (text: string) => (bytes ? Buffer.from(text) : text);

  test('its samples are read, and spoilt ones are read or refused', async () => {
    for (const sample of samples) await parser.read(asInput(sample));
    const texts = fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...samples).chain(mutated) },
      fc.string({ unit: 'binary' }),
    );
    const files = fc
      .tuple(texts, fc.constantFrom<BufferEncoding>('utf8', 'latin1', 'utf16le'))
      .map(([text, encoding]) => Buffer.from(`${text}\n`, encoding));
    await alwaysAnswers(parser, bytes ? fc.oneof(files, files.chain(mutatedBytes)) : texts, 400);
  });

  test('long repetitions do not hang it', async () => {
    const all = samples.flatMap((sample) => stretched(sample, longest));
    const count = Math.min(all.length, runs(40));
    const [chosen] = fc.sample(fc.shuffledSubarray(all, { minLength: count, maxLength: count }), {
      seed: SEED,
      numRuns: 1,
    });
    for (const make of chosen) {
      const input = asInput(make());
      await bounded(() => answers(parser, input));
    }
  });
});

test('the bound on one input catches a pattern that needs quadratic time', async () => {
  const spaces = `${' '.repeat(20_000)}x`;
  await expect(bounded(() => spaces.replace(/\s+$/, ''), 20)).rejects.toThrow('of CPU time');
});

test('captions with endless hyphens or accents do not hang', async () => {
  const cue = (text: string) => bounded(() => parseCaptions(Buffer.from(`0:01 --> 0:02\n${text}`))[0].text);
  expect(await cue(`0:${'-'.repeat(LONG)}`)).toHaveLength(LONG + 2);
  expect(await cue(`x${'\u0301\u0316'.repeat(LONG)}`)).toHaveLength(31);
});

test('settings with endless spaces or brackets do not hang', async () => {
  const spaces = ' '.repeat(LONG);
  await expect(bounded(() => parseEnvFile(Buffer.from(`export${spaces}PORT = 1`)))).resolves.toBeDefined();
  for (const MAIL_FROM of [`a${spaces}b`, '<'.repeat(LONG)])
    await expect(bounded(() => readConfig({ MAIL_FROM }))).rejects.toThrow(OperatorError);
});

test('a table with an endless header does not hang', async () => {
  const csv = `name;email${';'.repeat(LONG)}x\n${'name;email\n'.repeat(40_000)}Ida;ida@example.org`;
  // Its 40,000 rows take seconds even in linear time.
  expect(await bounded(() => readCustomers(Buffer.from(csv)), 10_000)).toMatchObject([{ email: 'ida@example.org' }]);
});

test('a Stripe event with any one field changed is read or passed over', () =>
  alwaysAnswers({ read: readStripeMessage }, stripeEvent, 500));

const SHEET = 'xl/worksheets/sheet1.xml';
const workbook = await writeXlsx([
  ['Name', 'E-Mail', 'Start', 'PLZ'],
  ['Ida Muster', 'ida@example.org', { value: new Date('2027-03-01'), format: 'dd.mm.yyyy' }, 1234],
]).toBuffer();
const parts = unzipSync(workbook);
const withPart = (name: string, xml: string) => Buffer.from(zipSync({ ...parts, [name]: strToU8(xml) }));

test('a damaged workbook is read or refused', async () => {
  expect(await readCustomers(workbook)).toMatchObject([{ email: 'ida@example.org', start: '2027-03-01' }]);
  const damagedInside = fc
    .oneof(fc.constant(SHEET), fc.constantFrom(...Object.keys(parts)))
    .chain((name) => mutated(strFromU8(parts[name])).map((xml) => withPart(name, xml)));
  await alwaysAnswers(
    { read: readCustomersInWorker, refusal: Refusal },
    fc.oneof(damagedInside, mutatedBytes(workbook)),
    60,
  );
});

const withRow = (row: string) => withPart(SHEET, strFromU8(parts[SHEET]).replace('</sheetData>', `${row}</sheetData>`));

test.each([
  '<row r="4000000000"><c r="A4000000000"><v>1</v></c></row>',
  '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
])('a workbook with %s is refused before it fills the memory', (row) =>
  expect(readTable(withRow(row))).rejects.toThrow('table-too-long'),
);

test.each(['<row r="4000000000"></row>', '<row r="3"><c r="ZZZZZZZZ3"><v>1</v></c></row>'])(
  'a workbook with %s is read without laying out the gap',
  async (row) => expect(firstRows(await readTable(withRow(row)), Infinity).flat().length).toBeLessThan(400),
);

test('a workbook that unpacks to 250 MB is refused unread', async () => {
  const swollen = Buffer.from(zipSync({ large: randomBytes(300_000), ...parts }));
  const sizeOfFirstPart = swollen.lastIndexOf('large') - 22;
  swollen.writeUInt32LE(250_000_000, sizeOfFirstPart);
  await expect(readTable(swollen)).rejects.toThrow('table-too-long');
});

test('a workbook that is only formatted to its last cell is read', async () => {
  expect(await readCustomers(withRow('<row r="1048576"><c r="XFD1048576" s="1"/></row>'))).toHaveLength(1);
});

test.each(['mp4', 'webm'] as const)('a damaged %s file is inspected or refused', async (kind) => {
  const file = path.join(scratchFolder(), 'video');
  function read(bytes: Buffer) {
    writeFileSync(file, bytes);
    return inspectVideo(file);
  }
  await alwaysAnswers({ read, refusal: Refusal }, mutatedBytes(readFileSync(clip(kind))), 100);
});

test.each(['mp3WithArt', 'flacWithArt', 'ogg', 'wav'] as const)(
  'a damaged %s file is inspected or refused',
  async (kind) => {
    const file = path.join(scratchFolder(), 'audio');
    function read(bytes: Buffer) {
      writeFileSync(file, bytes);
      return inspectAudio(file, `${file}-art`);
    }
    await alwaysAnswers({ read, refusal: Refusal }, mutatedBytes(sound(kind)), 50);
  },
);

test('a damaged backup is verified or refused', async () => {
  const { services } = await startEmptyAcademy();
  const file = path.join(scratchFolder(), 'backup.tar');
  async function* entries() {
    for (const name of [DATABASE, 'files/calls/Gespräch.mp4']) {
      const bytes = Buffer.from(name === DATABASE ? '' : 'video');
      yield { name, bytes: bytes.length, content: Readable.from([bytes]) };
    }
  }
  await writeArchive(file, { createdAt: '2027-03-09', hasFiles: true }, entries());
  const sound = readFileSync(file);
  function read(bytes: Buffer) {
    writeFileSync(file, bytes);
    return restoreBackup(services, file, { verifyOnly: true });
  }
  expect(await read(sound)).toMatchObject({ hasFiles: true });
  await alwaysAnswers({ read, refusal: OperatorError }, mutatedBytes(sound), 100);
});

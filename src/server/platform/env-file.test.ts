import { expect, test } from 'vitest';
import { parseEnvFile } from './env-file';

const clean = '# Academy\nPORT=4000\nMAIL_FROM="Büro <a@example.org>"\n';
const windows = clean.replaceAll('\n', '\r\n');

test.for([
  ['UTF-8', Buffer.from(clean)],
  ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${windows}`)],
  ['UTF-16', Buffer.from(`\uFEFF${windows}`, 'utf16le')],
  ['Windows-1252', Buffer.from(windows, 'latin1')],
  ['spaces and export', Buffer.from(clean.replace('PORT=', '  export PORT = ').trimEnd())],
] as const)('.env reads the same with %s', ([, bytes]) => {
  expect(parseEnvFile(bytes)).toEqual({ PORT: '4000', MAIL_FROM: 'Büro <a@example.org>' });
});

test('a stray line is named', () => {
  expect(() => parseEnvFile(Buffer.from('PORT=1\nHOST: x\n'))).toThrow('Line 2 of .env');
});

import { expect, test } from 'vitest';
import { cheapRepository, KEY } from '../support/cheap-repository';
import { runWildheart } from '../support/process';

test("the restore takes the text of the sheet's QR code as Windows saves it, and names what it cannot read", async () => {
  const qrCode = `\uFEFFRepository: ${cheapRepository()}\r\n\r\nKey: ${KEY.toLowerCase().replaceAll('-', '–')}`;
  const answerTo = async (stdin) => (await runWildheart(['offsite', 'restore'], { stdin })).stderr;
  expect(await answerTo(qrCode)).toContain('The repository opens');
  expect(await answerTo(qrCode.replace('Key: ', ''))).toContain('each line needs its name');
  expect(await answerTo(Buffer.from(qrCode, 'utf16le'))).toContain('is not UTF-8');
});

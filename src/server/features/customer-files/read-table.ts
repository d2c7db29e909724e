import { limits } from '../../../contracts/limits';
import { invalid, Refusal, refuse } from '../../platform/errors';
import { looksLikeEmail } from './headers';
import { readCsv } from './read-csv';
import { MOST_LINES, tidyCell, type Table } from './table';

/** What an xlsx file within the limits unpacks to at most. */
const MOST_UNPACKED_BYTES = 200 * 1024 * 1024;

const ZIP = '504b0304';

/** Excel's old format, and the wrapper of a workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '?' : cell.toISOString().slice(0, 10);
  if (typeof cell === 'boolean') return cell ? 'ja' : 'nein';
  return typeof cell === 'string' || typeof cell === 'number' ? tidyCell(String(cell)) : '';
}

async function readSheets(bytes: Buffer) {
  const { unzipSync } = await import('fflate');
  const { default: readWorkbook } = await import('read-excel-file/node');
  try {
    let unpacked = 0;
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked > MOST_UNPACKED_BYTES) throw refuse('table-too-long');
    return await readWorkbook(bytes);
  } catch (error) {
    throw error instanceof Refusal ? error : refuse('table-format');
  }
}

async function readXlsx(bytes: Buffer, wanted: string | undefined): Promise<Table> {
  const sheets = await readSheets(bytes);
  const withAddresses = sheets.filter(({ data }) =>
    data.some((row) => row.some((cell) => typeof cell === 'string' && looksLikeEmail(cell))),
  );
  const chosen = wanted ? sheets.find(({ sheet }) => sheet === wanted) : (withAddresses[0] ?? sheets[0]);
  if (!chosen) throw wanted ? invalid({ sheet: 'invalid' }) : refuse('table-format');
  if (chosen.data.length > MOST_LINES) throw refuse('table-too-long');

  const others = withAddresses.filter((each) => each !== chosen).map(({ sheet }) => sheet);
  return {
    rows: chosen.data.map((row) => row.map(textOf)),
    findings: others.length > 0 ? [{ code: 'other-sheets', value: others.join(', ') }] : [],
    sheets: sheets.map(({ sheet }) => sheet),
    sheet: chosen.sheet,
    wasNumber: (row, column) => typeof chosen.data[row]?.[column] === 'number',
  };
}

/** The content decides, not the file's name. */
export function readTable(bytes: Buffer, sheet?: string): Promise<Table> {
  const start = bytes.toString('hex', 0, 4);
  if (bytes.length > limits.importBytes) throw refuse('table-too-large');
  if (start === COMPOUND_FILE) throw refuse('table-old-excel');
  return start === ZIP ? readXlsx(bytes, sheet) : readCsv(bytes);
}

import { readFileSync } from 'node:fs';
import type { ImportOptions } from '../../../../contracts/office/customer-files';
import { limits } from '../../../../common/limits';
import { batchesOf } from '../../../platform/db/batches';
import { layOut, type Layout } from './columns';
import type { FileHead, FileRow, FileSource } from './file-rows';
import { readTable } from './read-table';
import type { Table } from './table';

/** Longer than any valid cell but a note, and short enough for any pattern. */
const LONGEST_CELL = 2 * limits.emailLength;

function fileRowOf(table: Table, { columns, width }: Layout, index: number): FileRow {
  const texts = table
    .row(index)
    .map((text, at) => (columns[at]?.field === 'notes' ? text : text.slice(0, LONGEST_CELL)));
  const row: FileRow = { number: index + 1, cells: {}, firstFilled: texts.find(Boolean)?.slice(0, LONGEST_CELL) ?? '' };
  row.extra = texts.slice(width).find(Boolean);
  for (const [column, { field }] of columns.entries()) {
    if (!field) continue;
    row.cells[field] = texts[column];
    if (table.wasNumber?.(index, column)) (row.numbers ??= []).push(field);
  }
  return row;
}

/** Yields what is known of the whole file, and then its rows in batches. */
export default async function* readFile(source: FileSource, options: ImportOptions): AsyncGenerator<FileHead | string> {
  const table = await readTable(typeof source === 'string' ? readFileSync(source) : source, options.sheet);
  const layout = layOut(table, options);
  const { sheets, sheet, epoch } = table;
  const findings = [...table.findings, ...layout.findings];
  yield { sheets, sheet, epoch, columns: layout.columns, findings, rowCount: layout.dataRows.length };
  for (const batch of batchesOf(layout.dataRows))
    yield JSON.stringify(batch.map((index) => fileRowOf(table, layout, index)));
}

import type { ReactNode } from 'react';

interface AsTableProps {
  label: string;
  columns: string[];
  /** The first cell of a row names it, and the others are figures. */
  rows: ReactNode[][];
}

/** A chart's figures, folded away below it. */
export function AsTable({ label, columns, rows }: AsTableProps) {
  return (
    <details className="-mb-3 text-sm">
      <summary className="w-fit py-3 font-medium text-accent">Als Tabelle</summary>
      <table aria-label={label} className="mb-3 w-full max-w-2xl text-right tabular-nums">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col" className="pb-1 pl-2 align-bottom first:pl-0 first:text-left">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...figures], row) => (
            <tr key={row} className="border-t border-hairline">
              <th scope="row" className="py-1.5 text-left font-normal hyphens-auto">
                {name}
              </th>
              {figures.map((figure, column) => (
                <td key={column} className="pl-2">
                  {figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

import { ArrowRight } from 'lucide-react';
import type { ImportReport } from '../../../../contracts/office/customer-files';
import { counted } from '../../../lib/formats';
import { Button } from '../../../ui/button';
import { Rows } from '../../../ui/rows';

interface UpdatesProps {
  report: ImportReport;
  onSkip: (row: number) => void;
}

/** Every existing customer whom the import changes, with each value before and after. */
export function Updates({ report: { preview, counts }, onSkip }: UpdatesProps) {
  const updates = preview.flatMap(({ differences, ...customer }) => (differences ? { ...customer, differences } : []));
  if (updates.length === 0) return null;
  return (
    <div>
      <h3 className="mb-2 font-semibold">
        {counted(counts.updated, 'bestehender Kunde ändert sich', 'bestehende Kunden ändern sich')}
      </h3>
      <Rows aria-label="Änderungen" className="mb-0! border-b">
        {updates.map(({ row, name, email: address, differences }) => (
          <li key={row} className="grid items-center gap-x-5 gap-y-1 py-2.5 md:grid-cols-[3fr_4fr_9rem]">
            <div className="min-w-0">
              <p className="truncate font-semibold">{name}</p> <p className="truncate text-sm text-muted">{address}</p>
            </div>{' '}
            <div className="min-w-0 text-sm">
              {differences.map(({ field, from, to }) => (
                <p key={field}>
                  <span className="text-muted">
                    {field}: {from || 'leer'}{' '}
                    <ArrowRight size={14} role="img" aria-label="wird zu" className="inline" />
                  </span>{' '}
                  <span className="font-semibold">{to || 'leer'}</span>{' '}
                </p>
              ))}
            </div>
            <Button variant="quiet" aria-label={`Zeile ${row} überspringen`} onClick={() => onSkip(row)}>
              Überspringen
            </Button>
          </li>
        ))}
      </Rows>
    </div>
  );
}

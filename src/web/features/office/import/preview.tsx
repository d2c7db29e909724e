import type { ImportReport } from '../../../../contracts/office/customer-files';
import { counted, formatNumber } from '../../../lib/formats';
import { formatPeriod } from '../../../lib/term';
import { Rows } from '../../../ui/rows';
import { ShowMore, useFirstFew } from '../../../ui/show-more';

const FIRST_SHOWN = 8;

export function NewCustomers({ report: { preview, counts } }: { report: ImportReport }) {
  const created = preview.filter(({ changes }) => !changes);
  const { list, shown, showRest } = useFirstFew('new customers', created, FIRST_SHOWN);
  if (created.length === 0) return null;
  const more = counts.created - new Set(shown.map(({ email }) => email.toLowerCase())).size;

  return (
    <div>
      <h3 className="mb-2 font-semibold">{counted(counts.created, 'neuer Kunde', 'neue Kunden')}</h3>
      <Rows ref={list} aria-label="Vorschau" className="mb-0! border-b">
        {shown.map(({ row, name, email: address, packageName, groupName, status, doneUpTo, ...term }) => (
          <li key={row} className="grid items-center gap-x-5 gap-y-1 py-2.5 md:grid-cols-[3fr_4fr_9rem]">
            <div className="min-w-0">
              <p className="truncate font-semibold">{name}</p> <p className="truncate text-sm text-muted">{address}</p>
            </div>{' '}
            <div className="min-w-0 text-sm">
              <p>
                {[
                  packageName,
                  groupName,
                  status === 'completed' && 'abgeschlossen',
                  doneUpTo > 0 && `erledigt bis Modul ${doneUpTo}`,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </p>{' '}
              <p className="text-muted">{formatPeriod(term)}</p>
            </div>
          </li>
        ))}
      </Rows>
      {showRest ? (
        <ShowMore className="mt-1 w-full" onClick={showRest}>
          Mehr anzeigen
        </ShowMore>
      ) : (
        more > 0 && <p className="mt-2 text-center text-sm text-muted">… und {formatNumber(more)} mehr</p>
      )}
    </div>
  );
}

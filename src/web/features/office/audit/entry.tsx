import { CreditCard, FileSpreadsheet, KeyRound, Terminal, User, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router';
import type { AuditChange, AuditEntry, AuditSource } from '../../../../contracts/office/audit';
import { pathTo } from '../../../../common/paths';
import { formatTime } from '../../../lib/formats';

const icons: Record<AuditSource, LucideIcon> = {
  administrator: User,
  import: FileSpreadsheet,
  webhook: CreditCard,
  command: Terminal,
  api: KeyRound,
};

function Change({ field, from, to }: AuditChange) {
  return (
    <li>
      <span className="text-muted">{field}: </span>
      {to === undefined && 'geändert'}
      {from && <span className="text-muted">{from} → </span>}
      {to === '' ? <em>leer</em> : to}
    </li>
  );
}

export function Entry({ source, createdAt, actor, action, subject, userId, changes }: AuditEntry) {
  const Icon = icons[source];
  return (
    <li className="flex gap-3 py-3">
      <span className="grid size-9 shrink-0 place-items-center rounded-full bg-sunken text-muted">
        <Icon size={18} />
      </span>
      <div className="min-w-0 grow">
        <p>
          <span className="font-semibold">{action}</span>
          {subject && ' · '}
          {userId ? (
            <Link to={pathTo.customer(userId)} className="text-link">
              {subject}
            </Link>
          ) : (
            subject
          )}
        </p>
        <p className="text-sm text-muted">
          {formatTime(createdAt)} Uhr · {actor}
        </p>
        {changes.length > 0 && (
          <ul className="mt-1.5 rounded-control bg-page px-3 py-2 text-sm">
            {changes.map((change) => (
              <Change key={change.field} {...change} />
            ))}
          </ul>
        )}
      </div>
    </li>
  );
}

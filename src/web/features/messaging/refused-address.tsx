import { Link } from 'react-router';
import { pathTo } from '../../../common/paths';
import type { AddressRefusal } from '../../../contracts/messaging/outbox';
import { formatDayAndMonth } from '../../lib/formats';
import { useIsAssistant } from '../../lib/session';
import { Notice } from '../../ui/notice';

export function RefusedAddress({ id, email, refusal }: { id: number; email: string; refusal: AddressRefusal }) {
  const isAssistant = useIsAssistant();
  return (
    <Notice tone="warning">
      <p className="font-semibold">E-Mails an {email} kommen nicht an.</p>
      <p>
        Der Mailserver hat die Adresse am {formatDayAndMonth(refusal.refusedAt)} abgelehnt. Wenn{' '}
        {isAssistant ? 'die Leitung sie korrigiert' : 'du sie korrigierst'}, senden wir die E-Mails der letzten sieben
        Tage nach. {!isAssistant && <Link to={pathTo.editCustomer(id)}>Adresse korrigieren</Link>}
      </p>
      <p className="mt-1 text-sm">
        Technische Meldung: <span lang="en">{refusal.detail}</span>
      </p>
    </Notice>
  );
}

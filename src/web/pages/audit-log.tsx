import { useSearchParams } from 'react-router';
import type { AuditSource } from '../../contracts/office/audit';
import { id } from '../../contracts/fields';
import { pathToCustomerIn } from '../../common/paths';
import { AuditLog } from '../features/office/audit/audit-log';
import { useRemembered } from '../lib/remembered';
import { Select } from '../ui/field';
import { Page } from '../ui/page';

const sources: Record<AuditSource, string> = {
  administrator: 'Von Administratoren',
  import: 'Aus Importen',
  webhook: 'Von Zahlungsanbietern',
  api: 'Über API-Schlüssel',
  command: 'Vom Server aus',
};

export default function AuditLogPage() {
  const userId = id.safeParse(Number(useSearchParams()[0].get('kunde'))).data;
  const [source, setSource] = useRemembered<AuditSource | ''>('source', '');
  const filter = (
    <Select aria-label="Herkunft" value={source} onChange={({ target }) => setSource(target.value as AuditSource | '')}>
      <option value="">Alle Änderungen</option>
      {Object.entries(sources).map(([value, title]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </Select>
  );
  return (
    <Page
      title="Protokoll"
      lead={`Wer wann was ${userId ? 'an diesem Konto ' : ''}geändert oder heruntergeladen hat. Die Einträge bleiben zwei Jahre.${userId ? '' : ' Die zu einer einzelnen Person findest du auf ihrer Kundenseite.'}`}
      back={userId ? { to: pathToCustomerIn(userId, undefined, 'kontakt'), label: 'Zum Konto' } : undefined}
      actions={filter}
      narrow
    >
      <AuditLog userId={userId} source={source || undefined} />
    </Page>
  );
}

import { ChevronDown } from 'lucide-react';
import { listSetAsideOrders, listWaitingOrders, providerNames, type Order } from '../../../contracts/sales/purchases';
import { formatMoment, formatNumber } from '../../lib/formats';
import { useCall } from '../../lib/queries';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Rows } from '../../ui/rows';
import { Section } from '../../ui/section';
import { Loaded } from '../../ui/states';
import { buyerName, productTitle, TestBadge } from './order-words';

interface ApplyProps {
  onApply: (order: Order) => void;
}

const addressProblems = { 'no-address': 'Adresse fehlt', 'address-taken': 'Adresse unklar' };

function OrderRows({ label, orders, onApply }: ApplyProps & { label: string; orders: Order[] }) {
  return (
    <Rows aria-label={label}>
      {orders.map((order) => (
        <li key={order.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3">
          <div className="min-w-0 flex-1 basis-48">
            <p className="font-semibold">
              {buyerName(order)} <TestBadge test={order.test} />{' '}
              {order.addressProblem && <Badge tone="warning">{addressProblems[order.addressProblem]}</Badge>}
            </p>{' '}
            <p className="text-sm text-muted">
              {productTitle(order)} · {providerNames[order.provider]} · {formatMoment(order.createdAt)}
            </p>
          </div>
          <Button aria-label={`Zuordnen: ${buyerName(order)}`} onClick={() => onApply(order)}>
            Zuordnen
          </Button>
        </li>
      ))}
    </Rows>
  );
}

export function WaitingOrders({ onApply }: ApplyProps) {
  return (
    <Loaded query={useCall(listWaitingOrders)} placeholder={null}>
      {(orders) =>
        orders.length > 0 && (
          <Section
            title="Käufe ohne Paket"
            lead="Sie sind bezahlt, schalten aber erst etwas frei, wenn du sie zuordnest."
          >
            <OrderRows label="Käufe ohne Paket" orders={orders} onApply={onApply} />
          </Section>
        )
      }
    </Loaded>
  );
}

export function SetAsideOrders({ onApply }: ApplyProps) {
  return (
    <Loaded query={useCall(listSetAsideOrders)} placeholder={null}>
      {(orders) =>
        orders.length > 0 && (
          <details className="group card">
            <summary className="flex list-none items-center justify-between gap-3 rounded-card px-5 py-4 font-semibold sm:px-6">
              Beiseitegelegte Käufe ({formatNumber(orders.length)})
              <ChevronDown size={20} className="text-muted transition group-open:rotate-180" />
            </summary>
            <div className="px-5 pb-5 sm:px-6">
              <p className="mb-4 text-compact text-muted">
                Sie gehören nicht zur Academy. War das ein Versehen, kannst du sie noch zuordnen.
              </p>
              <OrderRows label="Beiseitegelegte Käufe" orders={orders} onApply={onApply} />
            </div>
          </details>
        )
      }
    </Loaded>
  );
}

import { clsx } from 'clsx';
import { Pencil, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatDay, fullName } from '../../../common/german';
import { deleteEnrolment, type GrantSource, type ShownEnrolment } from '../../../contracts/membership/enrolments';
import type { CustomerPage } from '../../../contracts/office/customer-page';
import type { Order } from '../../../contracts/sales/purchases';
import { api } from '../../lib/api';
import { saveChange } from '../../lib/saving';
import { customerCalls } from '../../lib/stale';
import { formatPeriod, today } from '../../lib/term';
import { Badge } from '../../ui/badge';
import { Button, IconButton } from '../../ui/button';
import { Confirmation } from '../../ui/confirmation';
import { Rows } from '../../ui/rows';
import { Section } from '../../ui/section';
import { TermForm } from './term-form';

type Grant = ShownEnrolment['grants'][number];

const sources: Record<GrantSource, string> = {
  order: 'Gekauft',
  coach: 'Von dir eingetragen',
  import: 'Importiert',
  signup: 'Selbst angemeldet',
  api: 'Von einem verbundenen Dienst eingetragen',
};

function StateBadge({ state, status, term }: ShownEnrolment) {
  if (state === 'ended') return <Badge tone="danger">Erstattet</Badge>;
  if (state === 'held') return <Badge tone="warning">Ruht</Badge>;
  if (status === 'completed') return <Badge>Abgeschlossen</Badge>;
  if (term.pausedSince) return <Badge tone="warning">Pausiert</Badge>;
  if (term.daysLeft < 0) return <Badge>{term.accessEndsOn ? 'Beendet' : 'Abgelaufen'}</Badge>;
  return term.start > today() ? <Badge>Beginnt noch</Badge> : <Badge tone="done">Läuft</Badge>;
}

interface GrantLineProps {
  grant: Grant;
  /** Its package is then the enrolment's, which stands just above. */
  isOnly: boolean;
  tiedTo: Order | undefined;
}

function GrantLine({ grant, isOnly, tiedTo }: GrantLineProps) {
  const change = grant.source === 'import' ? 'Beim Import gewechselt' : 'Von dir gewechselt';
  return (
    <div>
      {!isOnly && <p className="text-compact font-medium">{grant.packageName}</p>}{' '}
      <p className="text-sm text-muted">
        {grant.isChange && grant.source !== 'api' ? change : sources[grant.source]} am {formatDay(grant.grantedOn)}
        {tiedTo && `, gebunden an die Bestellung ${tiedTo.number}`}
      </p>
    </div>
  );
}

interface EnrolmentsSectionProps {
  customer: CustomerPage;
  showOrder: (order: Order) => ReactNode;
  /** Further buttons, below the list. */
  children?: ReactNode;
}

/** Her enrolments in one programme, each with what gave it to her, and then the orders that belong to none. */
export function EnrolmentsSection({ customer, showOrder, children }: EnrolmentsSectionProps) {
  const { programmeId } = customer;
  const enrolments = customer.enrolments.filter((each) => each.programmeId === programmeId);
  const hasGivenByHand = enrolments.some((each) =>
    each.grants.some(
      ({ source, isChange, orderId }) => !isChange && !orderId && (source === 'coach' || source === 'import'),
    ),
  );
  // An order that gives nothing is shown with every programme, unless it is for one of her others.
  const orders = customer.orders
    .filter(
      (order) =>
        order.programmeId === programmeId ||
        !customer.enrolments.some((each) => each.programmeId === order.programmeId),
    )
    .map((order) => (order.tie === 'possible' && !hasGivenByHand ? { ...order, tie: undefined } : order));
  const [mistaken, setMistaken] = useState<ShownEnrolment>();
  const [editedId, setEditedId] = useState<number>();
  const edited = enrolments.find(({ id }) => id === editedId);
  const grants = enrolments.flatMap((each) => each.grants);
  const otherOrders = orders.filter(({ id }) => !grants.some(({ orderId }) => orderId === id));
  const isFirstOfOnlyProgramme = (enrolment: ShownEnrolment) =>
    customer.elsewhere.length === 0 && enrolment === enrolments.at(-1);
  const item = 'flex flex-col gap-2 rounded-control bg-page px-3.5 py-2.5';

  function showGrant(grant: Grant, isOnly: boolean) {
    const order = orders.find(({ id }) => id === grant.orderId);
    const isBought = order && grant.source === 'order';
    // An order that a grant is tied to may give one of its own too, and is listed only there.
    const hasOwnGrant = grants.some(({ source, orderId }) => source === 'order' && orderId === order?.id);
    return (
      <li key={grant.id} className={item}>
        {!isBought && <GrantLine grant={grant} isOnly={isOnly} tiedTo={order} />}{' '}
        {order && (isBought || !hasOwnGrant) && showOrder(order)}{' '}
        {grant.isReplaced && <p className="-mt-1.5 text-sm text-muted">Das Paket wurde später gewechselt.</p>}
      </li>
    );
  }

  return (
    <Section title="Zugänge">
      <Rows aria-label="Zugänge">
        {enrolments.map((enrolment) => {
          const { id, packageName } = enrolment;
          const isMain = id === customer.enrolmentId;
          // Her own fields also count the coach's decisions about a refunded later term.
          const { term, status } = isMain ? customer : enrolment;
          return (
            <li key={id} className="py-3">
              <div className="flex flex-wrap items-center justify-between gap-x-2">
                <p className="min-w-0 font-semibold">
                  {packageName} {isMain && enrolments.length > 1 && <Badge tone="accent">Aktuell</Badge>}
                </p>{' '}
                <StateBadge {...enrolment} term={term} status={status} />
              </div>{' '}
              <div className={clsx('flex items-center justify-between', isMain && 'mt-0.5 mb-2.5')}>
                <p className="text-sm text-muted">{formatPeriod(term)}</p>
                {!isMain && (
                  <IconButton
                    icon={Pencil}
                    label={`Laufzeit ändern: ${packageName}, ${formatPeriod(term)}`}
                    className="-mr-2.5"
                    onClick={() => setEditedId(id)}
                  />
                )}
              </div>{' '}
              <ul className="flex flex-col gap-1.5">
                {enrolment.grants.map((grant, _, all) => showGrant(grant, all.length === 1))}{' '}
              </ul>
              {enrolment.canTakeBack && !isFirstOfOnlyProgramme(enrolment) && (
                <Button
                  variant="quiet"
                  icon={Undo2}
                  aria-label={`Zugang zurücknehmen: ${packageName}, ${formatPeriod(term)}`}
                  className="mt-1 -mb-2 -ml-2 px-2! text-sm"
                  onClick={() => setMistaken(enrolment)}
                >
                  Zugang zurücknehmen
                </Button>
              )}
            </li>
          );
        })}
      </Rows>
      {otherOrders.length > 0 && (
        <div className="border-t border-hairline pt-3">
          <h3 className="mb-2 font-sans text-base font-semibold">Käufe ohne Zugang</h3>
          <ul aria-label="Käufe ohne Zugang" className="flex flex-col gap-1.5">
            {otherOrders.map((order) => (
              <li key={order.id} className={item}>
                {showOrder(order)}
              </li>
            ))}
          </ul>
        </div>
      )}
      {children}
      {mistaken && (
        <Confirmation
          title="Zugang zurücknehmen?"
          onConfirm={() =>
            saveChange(
              api(deleteEnrolment, { params: customer, input: { enrolmentId: mistaken.id } }),
              customerCalls,
              'Der Zugang ist zurückgenommen',
            )
          }
          onClose={() => setMistaken(undefined)}
        >
          <p>
            {fullName(customer)} verliert {mistaken.packageName} sofort, als hätte es diesen Zugang nie gegeben. Das ist
            für ein Versehen gedacht.
          </p>
          <p className="text-muted">Fortschritt, Notizen und alle anderen Zugänge bleiben.</p>
        </Confirmation>
      )}
      {edited && (
        <TermForm
          customer={{ ...customer, term: edited.term }}
          enrolment={edited}
          onClose={() => setEditedId(undefined)}
        />
      )}
    </Section>
  );
}

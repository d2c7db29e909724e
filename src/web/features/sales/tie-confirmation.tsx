import { fullName } from '../../../common/german';
import type { CustomerPage } from '../../../contracts/office/customer-page';
import { tieOrder, untieOrder, type Order } from '../../../contracts/sales/purchases';
import { reportFailure } from '../../lib/actions';
import { api } from '../../lib/api';
import { isOutage } from '../../lib/api-error';
import { refetch } from '../../lib/queries';
import { saveChange } from '../../lib/saving';
import { customerCalls } from '../../lib/stale';
import { formatPeriod } from '../../lib/term';
import { Confirmation } from '../../ui/confirmation';
import { Notice } from '../../ui/notice';

interface TieConfirmationProps {
  customer: CustomerPage;
  order: Order;
  onClose: () => void;
}

const troubles: Partial<Record<Order['state'], string>> = {
  'on-hold': 'Bei dieser Bestellung fehlt eine Zahlung.',
  refunded: 'Diese Bestellung wurde erstattet oder zurückgebucht.',
};

/** A refusal means that the page is out of date, so the question is closed too. */
async function save(change: Promise<null>, success: string): Promise<void> {
  await saveChange(change, customerCalls, success).catch((error: unknown) => {
    if (isOutage(error)) throw error;
    reportFailure(error);
    return refetch(...customerCalls);
  });
}

export function TieConfirmation({ customer, order, onClose }: TieConfirmationProps) {
  const enrolments = customer.enrolments.filter(({ programmeId }) => programmeId === customer.programmeId);
  const grants = enrolments.toReversed().flatMap((each) => each.grants);
  const byHand = grants.findLast(({ source, isChange }) => !isChange && (source === 'coach' || source === 'import'));
  const earlier = enrolments.find(
    (each) => each.id !== customer.enrolmentId && each.grants.some((grant) => grant === byHand),
  );
  const hasOtherAccess = grants.some((grant) => grant !== byHand && !grant.isChange && grant.state === 'good');
  const trouble = troubles[order.state];
  return (
    <Confirmation
      title="Zugang an den Kauf binden?"
      onConfirm={() =>
        save(
          api(tieOrder, { params: order, input: { programme: customer.programmeId } }),
          'Der Zugang ist an den Kauf gebunden',
        )
      }
      onClose={onClose}
    >
      <p>
        {fullName(customer)} hat {byHand?.packageName} {byHand?.source === 'import' ? 'aus einem Import' : 'von dir'},
        unabhängig von jeder Zahlung. Künftig hängt dieser Zugang an der Bestellung {order.number}: Er ruht, wenn eine
        Rate ausbleibt, und endet mit einer Erstattung.
      </p>
      {earlier && <p>Das betrifft nicht die aktuelle Laufzeit, sondern diese: {formatPeriod(earlier.term)}.</p>}
      {trouble && (
        <Notice tone="warning">
          {trouble} Dieser Zugang schließt deshalb sofort.
          {hasOtherAccess && ' Was aus anderen Käufen oder Laufzeiten stammt, bleibt.'}
        </Notice>
      )}
      <p className="text-sm text-muted">Du kannst die Bindung jederzeit wieder lösen.</p>
    </Confirmation>
  );
}

export function UntieConfirmation({ customer, order, onClose }: TieConfirmationProps) {
  const trouble = troubles[order.state];
  return (
    <Confirmation
      title="Bindung lösen?"
      onConfirm={() => save(api(untieOrder, { params: order }), 'Die Bindung ist gelöst')}
      onClose={onClose}
    >
      <p>
        {fullName(customer)} behält den eingetragenen Zugang dann auch, wenn bei der Bestellung {order.number} eine Rate
        ausbleibt oder Geld erstattet wird.
      </p>
      {trouble && <Notice tone="warning">{trouble} Die Sperre deswegen entfällt sofort.</Notice>}
    </Confirmation>
  );
}

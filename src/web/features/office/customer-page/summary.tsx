import { clsx } from 'clsx';
import { CircleCheck, Lock, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CustomerPage } from '../../../../contracts/office/customer-page';
import { dayOf, daysBetween } from '../../../../common/days';
import { today } from '../../../lib/term';

export function lastSeen(time: string | undefined): string {
  if (!time) return 'Noch nie angemeldet';
  const days = daysBetween(dayOf(time), today());
  return `Zuletzt aktiv: ${['heute', 'gestern'][Math.max(0, days)] ?? `vor ${days} Tagen`}`;
}

/** Somebody who is active in any programme is active. */
export const statusOf = ({ status, elsewhere }: Pick<CustomerPage, 'status' | 'elsewhere'>) =>
  elsewhere.some((each) => each.status === 'active') ? 'active' : status;

export const isUntroubled = ({ barrier, heldPackageName, term }: CustomerPage): boolean =>
  !barrier && !heldPackageName && !term.accessEndsOn;

/** Why she has access today or why not, and beside it what the coach can do about that. */
export function AccessReason({ customer, action }: { customer: CustomerPage; action: ReactNode }) {
  const { accessReason, barrier } = customer;
  const isFine = isUntroubled(customer);
  const OpenIcon = isFine ? CircleCheck : TriangleAlert;
  const Icon = barrier ? Lock : OpenIcon;
  return (
    <div
      className={clsx(
        'flex flex-wrap items-center gap-x-5 gap-y-3 rounded-control px-4 py-3',
        isFine ? 'bg-done-tint text-done' : 'bg-warning-tint text-warning',
      )}
    >
      <p role="status" className="flex min-w-0 flex-1 basis-80 gap-2.5 font-medium wrap-anywhere">
        <Icon size={20} className="mt-0.5" />
        {accessReason}
      </p>
      {action}
    </div>
  );
}

import type { LucideIcon } from 'lucide-react';
import { routes } from '../../common/paths';
import type { Benefits } from '../../contracts/office/dashboard';
import { comingCalls } from '../lib/one-to-one';
import { ButtonLink, OutsideLink } from './button';

interface BookingLinkProps {
  benefits: Benefits;
  /** Names a programme other than the chosen one. */
  search?: string;
  icon?: LucideIcon;
  className?: string;
}

/** Leads to the academy's own booking and to her booked call or, with no hours set, to the coach's booking link. */
export function BookingLink({
  benefits: { oneToOneCalls: calls, booksHere, bookingUrl },
  search = '',
  ...style
}: BookingLinkProps) {
  const coming = comingCalls(calls);
  const isOpen = calls.some(({ id }) => !id);
  const toPage = (label: string) => (
    <ButtonLink to={routes.booking + search} {...style}>
      {label}
    </ButtonLink>
  );
  const isDue = booksHere && calls.some(({ state }) => state === 'due');
  if (!isDue && coming.some(({ changeableUntil }) => booksHere || changeableUntil)) return toPage('Termin ansehen');
  if (!isOpen) return null;
  if (booksHere) return toPage('1:1-Call buchen');
  return (
    bookingUrl && (
      <OutsideLink href={bookingUrl} {...style}>
        1:1-Call buchen
      </OutsideLink>
    )
  );
}

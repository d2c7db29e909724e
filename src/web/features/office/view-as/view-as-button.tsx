import { Eye } from 'lucide-react';
import { OutsideLink } from '../../../ui/button';

interface ViewAsButtonProps {
  customer: { id: number; firstname: string };
  /** The programme that the view opens in. */
  programmeId?: number;
  className?: string;
}

export function ViewAsButton({ customer, programmeId, className }: ViewAsButtonProps) {
  const address = `/ansicht/${customer.id}/dashboard${programmeId ? `?programm=${programmeId}` : ''}`;
  return (
    <OutsideLink href={address} icon={Eye} className={className}>
      Als {customer.firstname || 'Kundin'} ansehen
    </OutsideLink>
  );
}

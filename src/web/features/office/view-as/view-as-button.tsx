import { Eye } from 'lucide-react';
import { dashboardIn } from '../../../../common/paths';
import { viewPrefixOf } from '../../../../common/view-path';
import { useIsAssistant } from '../../../lib/session';
import { OutsideLink } from '../../../ui/button';

interface ViewAsButtonProps {
  customer: { id: number; firstname: string };
  /** The programme that the view opens in. */
  programmeId?: number;
  className?: string;
}

/** A plain link, because a view starts the app anew. */
export function ViewAsButton({ customer, programmeId, className }: ViewAsButtonProps) {
  if (useIsAssistant()) return null;
  return (
    <OutsideLink href={viewPrefixOf(customer.id) + dashboardIn(programmeId)} icon={Eye} className={className}>
      Als {customer.firstname || 'Kunde'} ansehen
    </OutsideLink>
  );
}

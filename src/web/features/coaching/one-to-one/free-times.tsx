import { useWatch, type Control } from 'react-hook-form';
import { dayOf } from '../../../../common/days';
import { formatCallTime } from '../../../../common/german';
import { listSlots } from '../../../../contracts/coaching/booking';
import { useCall } from '../../../lib/queries';

/** An assistant cannot see the coach's own calendar, so the form says what customers could book on the typed day. */
export function FreeTimes({ control }: { control: Control<{ date: string; time: string; held: boolean }> }) {
  const { date, held } = useWatch({ control });
  const { data: slots = [] } = useCall(listSlots, undefined, { silent: true, gcTime: 0 });
  if (held || !date || slots.length === 0) return null;
  const times = slots
    .filter(({ startsAt }) => dayOf(startsAt) === date)
    .map(({ startsAt }) => formatCallTime(startsAt));
  return (
    <p className="text-sm text-muted">
      {times.length > 0
        ? `An diesem Tag frei: ${times.join(', ')}\u00a0Uhr.`
        : 'An diesem Tag bietet die Academy keine Zeit an. Eintragen kannst du den Call trotzdem.'}
    </p>
  );
}

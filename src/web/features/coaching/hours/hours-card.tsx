import { Clock } from 'lucide-react';
import { weekdays } from '../../../../common/german';
import { groupBy } from '../../../../common/group-by';
import { routes } from '../../../../common/paths';
import type { Availability } from '../../../../contracts/coaching/booking';
import { ButtonLink } from '../../../ui/button';
import { InfoCard } from '../../../ui/info-card';

export function HoursCard({ availability, mayEdit }: { availability: Availability; mayEdit: boolean }) {
  const { windows, minutes } = availability;
  const isOn = windows.length > 0;
  if (!isOn && !mayEdit) return null;
  const days = [...groupBy(windows, ({ weekday }) => weekday)].sort(([a], [b]) => a - b);
  const edit = (
    <ButtonLink to={routes.hours} icon={Clock}>
      {isOn ? 'Zeiten ändern' : 'Zeiten festlegen'}
    </ButtonLink>
  );
  return (
    <InfoCard
      eyebrow="1:1-Calls buchen"
      title={isOn ? `${minutes} Minuten, zu diesen Zeiten` : 'Direkt in deiner Academy'}
      actions={mayEdit && edit}
    >
      {!isOn && <p>Leg fest, wann du Zeit hast. Deine Kunden buchen dann selbst, und du trägst nichts mehr ein.</p>}
      {days.map(([weekday, ofDay]) => (
        <p key={weekday}>
          <span className="font-semibold text-ink">{weekdays[weekday - 1]}</span>{' '}
          {ofDay.map(({ from, to }) => `${from}–${to}`).join(', ')} Uhr
        </p>
      ))}
    </InfoCard>
  );
}

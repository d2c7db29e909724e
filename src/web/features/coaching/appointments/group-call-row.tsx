import { CalendarClock, CalendarX, Undo2 } from 'lucide-react';
import { formatAppointment } from '../../../../common/german';
import type { Appointment } from '../../../../contracts/coaching/appointments';
import type { CallWithTopics } from '../../../../contracts/coaching/group-calls';
import { counted } from '../../../lib/formats';
import { useIsAssistant } from '../../../lib/session';
import { Menu } from '../../../ui/menu';
import type { Announcement } from '../group-calls/announcements';
import { useRestoring } from '../group-calls/call-changes';
import { Topics } from '../group-calls/topics';
import { AppointmentRow, isOver, nameOfAppointment } from './appointment-row';

interface GroupCallRowProps {
  appointment: Appointment;
  call: CallWithTopics;
  onChange: (change: 'move' | 'cancel') => void;
  onRestored: (announcement: Announcement) => void;
}

export function GroupCallRow({ appointment, call, onChange, onRestored }: GroupCallRowProps) {
  const restore = useRestoring(call, onRestored);
  const isAssistant = useIsAssistant();
  const takesPlace = call.state !== 'cancelled';
  const menu = (
    <Menu
      label={`Ändern: ${nameOfAppointment(appointment)}, ${formatAppointment(call.startsAt)}`}
      items={[
        restore.isOffered && { label: restore.label, icon: Undo2, onSelect: restore.run },
        takesPlace && { label: 'Verschieben', icon: CalendarClock, onSelect: () => onChange('move') },
        takesPlace && { label: 'Absagen', icon: CalendarX, destructive: true, onSelect: () => onChange('cancel') },
      ]}
    />
  );
  return (
    <AppointmentRow appointment={appointment} menu={!isAssistant && !isOver(appointment) && menu}>
      {call.topics.length > 0 && (
        <details>
          <summary className="-mb-2 cursor-pointer py-3 text-sm font-semibold text-accent">
            {counted(call.topics.length, 'Themenwunsch', 'Themenwünsche')}
          </summary>
          <Topics topics={call.topics} />
        </details>
      )}
    </AppointmentRow>
  );
}

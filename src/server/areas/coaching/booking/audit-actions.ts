import { formatDay, weekdays } from '../../../../common/german';
import { saveAvailability } from '../../../../contracts/coaching/booking';
import { logEdit, type AuditAction, type SubjectReader } from '../../site/audit/actions';
import { readAvailability } from './availability';

const hoursSubject: SubjectReader = async (db) => {
  const hours = await readAvailability(db);
  return {
    fields: {
      Zeiten: hours.windows.map(({ weekday, from, to }) => `${weekdays[weekday - 1] ?? ''} ${from}–${to}`).join(', '),
      'Freie Tage': hours.daysOff
        .map(({ from, to }) => (from === to ? formatDay(from) : `${formatDay(from)} bis ${formatDay(to)}`))
        .join(', '),
      Minuten: String(hours.minutes),
      'Pause in Minuten': String(hours.bufferMinutes),
      'Vorlauf in Stunden': String(hours.noticeHours),
      'Wochen im Voraus': String(hours.weeksAhead),
      'Calls pro Tag': hours.dailyMaximum ? String(hours.dailyMaximum) : 'unbegrenzt',
      'Frist für Änderungen in Stunden': String(hours.changeHours),
      Link: { secret: hours.meetingUrl },
    },
  };
};

export const bookingAuditActions: AuditAction[] = [logEdit(saveAvailability, 'Buchungszeiten geändert', hoursSubject)];

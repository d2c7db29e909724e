import { addOwnCalendar, removeOwnCalendar } from '../../../../contracts/coaching/own-calendars';
import { logCall, logCreation, type AuditAction, type SubjectReader } from '../../site/audit/actions';

/** Whoever knows the whole address can read her calendar, so the log shows only its host. */
const calendarSubject: SubjectReader = async (db, id) => {
  const calendar = await db.selectFrom('own_calendars').select('address').where('id', '=', id).executeTakeFirst();
  return calendar && { name: new URL(calendar.address).hostname };
};

export const ownCalendarAuditActions: AuditAction[] = [
  logCreation(addOwnCalendar, 'Kalender verbunden', 'own_calendars', calendarSubject),
  logCall(removeOwnCalendar, 'Kalender entfernt', calendarSubject),
];

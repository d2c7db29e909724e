import { formatAppointment } from '../../../../common/german';
import * as scheduled from '../../../../contracts/messaging/scheduled';
import { isChosenPeople } from '../../messaging/chosen-people';
import { logCall, logCreation, logEdit, type AuditAction, type SubjectReader } from '../../site/audit/actions';
import { readScheduled } from './scheduled';

const scheduledSubject: SubjectReader = async (db, id, now) => {
  const [mailing] = await readScheduled(db, now, id);
  if (!mailing) return undefined;
  const { to, toName, subject, message, sendAt } = mailing;
  const fields = { Betreff: subject, Text: { secret: message }, Versand: formatAppointment(sendAt) };
  if (typeof to === 'number') return { userId: to, fields };
  const count = isChosenPeople(to) ? ` (${to.people.length})` : '';
  return { name: toName, fields: { ...fields, An: toName + count } };
};

export const mailingAuditActions: AuditAction[] = [
  logCreation(scheduled.scheduleMailing, 'E-Mail geplant', 'scheduled_mailings', scheduledSubject),
  logEdit(scheduled.changeScheduledMailing, 'Geplante E-Mail geändert', scheduledSubject),
  logCall(scheduled.sendScheduledMailing, 'Geplante E-Mail sofort gesendet', scheduledSubject),
  logCall(scheduled.cancelScheduledMailing, 'Geplante E-Mail verworfen', scheduledSubject),
];

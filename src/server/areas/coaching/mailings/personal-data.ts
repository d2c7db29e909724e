import { isoTime } from '../../../platform/clock';
import type { DataSection } from '../../personal-data';

/** Her own download says only when, since the coach may still change what she has not sent. */
export const scheduledMails: DataSection = {
  key: 'scheduledMails',
  title: 'Geplante E-Mails',
  labels: { sendAt: 'Geplant für', list: 'Liste' },
  async read(db, { id }, { reader }) {
    const lists = db.selectFrom('scheduled_recipients').select('mailing_id').where('user_id', '=', id);
    const rows = await db
      .selectFrom('scheduled_mailings')
      .selectAll()
      .where((eb) => eb.or([eb('user_id', '=', id), eb('id', 'in', lists)]))
      .orderBy('send_at')
      .execute();
    return rows.map(({ send_at, list_name, subject, message }) => ({
      sendAt: isoTime(send_at),
      ...(reader === 'coach' && { list: list_name, subject, text: message }),
    }));
  },
};

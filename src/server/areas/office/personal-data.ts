import { isoTime } from '../../platform/clock';
import type { DataSection, PersonalData } from '../personal-data';
import { enrolmentsSection } from './privacy/enrolments';

const coachNotes: DataSection = {
  key: 'coachNotes',
  title: 'Notizen der Academy',
  onlyFor: 'coach',
  labels: { callAt: 'Zum 1:1-Call am' },
  async read(db, { id }) {
    const rows = await db.selectFrom('coach_notes').selectAll().where('user_id', '=', id).orderBy('id').execute();
    return rows.map(({ text, created_at, call_starts_at }) => ({
      createdAt: isoTime(created_at),
      text,
      ...(call_starts_at !== null && { callAt: isoTime(call_starts_at) }),
    }));
  },
};

const followUps: DataSection = {
  key: 'followUps',
  title: 'Wiedervorlagen der Academy',
  onlyFor: 'coach',
  labels: { shownAgainOn: 'Wieder vorgelegt am' },
  codes: {
    kind: {
      inactive: '14 Tage ohne Besuch',
      'term-ending': 'Ende der Laufzeit',
      'term-over': 'Laufzeit abgelaufen',
      support: 'Support-Anfrage',
      upgrade: 'Paketwechsel',
      'call-due': '1:1-Call fällig',
      'call-unconfirmed': '1:1-Call',
      'never-logged-in': 'Noch nie angemeldet',
      'welcome-package': 'Willkommenspaket',
      payment: 'Zahlung',
      'subscription-ended': 'Abo beendet',
    },
  },
  async read(db, { id }) {
    const rows = await db.selectFrom('put_off_needs').selectAll().where('user_id', '=', id).execute();
    return rows.map(({ key, shown_again_on }) => ({ kind: key.replace(/:.*/, ''), shownAgainOn: shown_again_on }));
  },
};

export const personalData: PersonalData = { sections: [enrolmentsSection, coachNotes, followUps] };

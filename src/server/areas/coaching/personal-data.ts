import { isoTime } from '../../platform/clock';
import type { DataSection, PersonalData } from '../personal-data';
import { scheduledMails } from './mailings/personal-data';
import { knownNews } from './news/personal-data';
import { requests, screenshots } from './requests/personal-data';
import { eraseScreenshots } from './requests/screenshots';
import { conversations } from './threads/personal-data';

const topics: DataSection = {
  key: 'topics',
  title: 'Themenwünsche',
  async read(db, { id }) {
    const rows = await db.selectFrom('group_call_topics').selectAll().where('user_id', '=', id).orderBy('id').execute();
    return rows.map(({ text, created_at }) => ({ createdAt: isoTime(created_at), text }));
  },
};

const oneToOneCalls: DataSection = {
  key: 'oneToOneCalls',
  title: '1:1-Calls',
  labels: { startsAt: 'Termin', held: 'Hat stattgefunden', topic: 'Anliegen', timeZone: 'Zeitzone' },
  async read(db, { id }) {
    const rows = await db
      .selectFrom('one_to_one_calls')
      .selectAll()
      .where('user_id', '=', id)
      .orderBy('starts_at')
      .execute();
    return rows.map(({ starts_at, held, undated, topic, time_zone }) => ({
      startsAt: undated ? null : isoTime(starts_at),
      held: held === 1,
      ...(topic && { topic }),
      ...(time_zone && { timeZone: time_zone }),
    }));
  },
};

const unwantedReminders: DataSection = {
  key: 'unwantedReminders',
  title: 'Abbestellte Erinnerungen',
  codes: {
    kind: {
      call: 'Gruppencall',
      inactivity: '14 Tage ohne Besuch',
      'term-end': 'Ende der Laufzeit',
      mailing: 'Rundmails',
    },
  },
  read: (db, { id }) => db.selectFrom('unwanted_reminders').select('kind').where('user_id', '=', id).execute(),
};

export const personalData: PersonalData = {
  sections: [requests, screenshots, conversations, topics, oneToOneCalls, unwantedReminders, scheduledMails, knownNews],
  erase: eraseScreenshots,
};

import { isoTime } from '../../../platform/clock';
import { photoAsDataUrl } from '../../learning/answers/personal-data';
import type { DataSection } from '../../personal-data';
import { readRequestsOf } from './requests';
import { screenshotKey } from './screenshots';

export const requests: DataSection = {
  key: 'requests',
  title: 'Anfragen',
  labels: { sender: 'Absender', replies: 'Antworten', author: 'Von', furtherMessages: 'Weitere eigene Nachrichten' },
  codes: {
    status: {
      open: 'offen',
      answered: 'beantwortet',
      closed: 'erledigt',
      accepted: 'angenommen',
      declined: 'abgelehnt',
      withdrawn: 'zurückgezogen',
    },
  },
  async read(db, user, { now }) {
    const rows = await db
      .selectFrom('requests')
      .select(['id', 'firstname', 'lastname'])
      .where('user_id', '=', user.id)
      .execute();
    const senders = new Map(rows.map(({ id, firstname, lastname }) => [id, `${firstname} ${lastname}`]));
    return (await readRequestsOf(db, user.id, now)).map(({ id, theme, message, status, createdAt, messages }) => {
      const laterFrom = (isCoach: boolean) =>
        messages
          .slice(1)
          .filter(({ fromCoach }) => fromCoach === isCoach)
          .map((each) => ({ createdAt: each.createdAt, author: each.author ?? null, text: each.text }));
      return {
        sender: senders.get(id) ?? '',
        subject: theme,
        text: message,
        status,
        createdAt,
        replies: laterFrom(true),
        furtherMessages: laterFrom(false),
      };
    });
  },
};

/** The coach's download lacks those that the customer has not sent. */
export const screenshots: DataSection = {
  key: 'screenshots',
  title: 'Screenshots zu Anfragen',
  labels: { photo: 'Screenshot' },
  async read(db, { id }, { reader, storage }) {
    const rows = await db
      .selectFrom('screenshots')
      .leftJoin('requests', 'requests.id', 'screenshots.request_id')
      .select(['name', 'screenshots.created_at', 'theme'])
      .where('screenshots.user_id', '=', id)
      .$if(reader === 'coach', (query) => query.where('request_id', 'is not', null))
      .orderBy('screenshots.id')
      .execute();
    return rows.map(({ name, created_at, theme }) => ({
      subject: theme === null ? 'Noch nicht gesendet' : theme || 'Paketwechsel',
      createdAt: isoTime(created_at),
      photo: () => photoAsDataUrl(storage, screenshotKey(name)),
    }));
  },
};

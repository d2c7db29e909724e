import type { SelectQueryBuilder } from 'kysely';
import { groupBy } from '../../../../common/group-by';
import type { ThreadMessage } from '../../../../contracts/coaching/messages';
import { isoTime } from '../../../platform/clock';
import type { Db, Row, Tables } from '../../../platform/db/schema';
import { presentScreenshot } from './screenshots';

export const FIRST_MESSAGE_ID = 0;

/** How an assistant's replies are signed. Her account may have no name, or be gone. */
export const signatureOf = (firstname: string | null): string => firstname || 'Team';

/** Reads the messages of the chosen requests. The returned function gives those of one, oldest first. */
export async function readRequestMessages(db: Db, chosen: SelectQueryBuilder<Tables, 'requests', object>) {
  const later = await db
    .selectFrom('request_replies as reply')
    .leftJoin('users as author', 'author.id', 'reply.author_id')
    .selectAll('reply')
    .select('author.firstname')
    .where('request_id', 'in', chosen.select('id'))
    .orderBy('reply.id')
    .execute();
  const screenshots = await db
    .selectFrom('screenshots')
    .selectAll()
    .where('request_id', 'in', chosen.select('id'))
    .orderBy('id')
    .execute();
  const laterIn = groupBy(later, ({ request_id }) => request_id);
  const attachedTo = groupBy(screenshots, ({ request_id, message_id }) => [request_id, message_id].join());

  return (request: Row<'requests'>): ThreadMessage[] =>
    [
      { id: FIRST_MESSAGE_ID, fromCoach: false, text: request.message, createdAt: isoTime(request.created_at) },
      ...(laterIn.get(request.id) ?? []).map(({ id, from_customer, by_team, firstname, text, created_at }) => ({
        id,
        fromCoach: from_customer === 0,
        author: by_team ? signatureOf(firstname) : undefined,
        text,
        createdAt: isoTime(created_at),
      })),
    ].map((message) => ({
      ...message,
      screenshots: attachedTo.get([request.id, message.id].join())?.map(presentScreenshot),
    }));
}

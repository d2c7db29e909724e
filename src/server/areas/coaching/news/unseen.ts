import { addDays } from '../../../../common/days';
import type { NewsItem } from '../../../../contracts/coaching/news';
import { prepared } from '../../../platform/db/prepared';
import type { Db } from '../../../platform/db/schema';
import { isOffered, playingKey } from '../../content/recordings/recordings';
import { asViewer } from '../../learning/recordings/access';
import type { Member } from '../../membership/members';
import { excerptOf } from '../threads/reading';
import { marked } from './marks';

/** An older call is no news, so neither a larger package nor an uploaded archive brings dozens of dots. */
const RECORDING_DAYS = 60;

const selectReplies = prepared((db, userId: number) =>
  db
    .selectFrom('requests')
    .innerJoin('request_replies as reply', 'reply.request_id', 'requests.id')
    .select(['reply.id', 'reply.text'])
    .where('requests.user_id', '=', userId)
    .where('reply.from_customer', '=', 0)
    .where('reply.id', 'not in', marked(db, userId, 'reply'))
    .orderBy('reply.id', 'desc'),
);

export const readUnseenReplies = async (db: Db, userId: number): Promise<NewsItem[]> =>
  (await selectReplies(db, userId)).map(({ id, text }) => ({ kind: 'reply', id, text: excerptOf(text) }));

const selectRecordings = prepared((db, userId: number, since: string) =>
  db
    .selectFrom('recordings')
    .innerJoin('media', 'media.id', 'recordings.media_id')
    .select(['recordings.id', 'name', 'title', 'date', 'audience', 'file_bytes', 'file_key', 'step', 'problem'])
    .where('date', '>=', since)
    .where('hidden', '=', 0)
    .where('kept_id', 'is', null)
    .where('recordings.id', 'not in', marked(db, userId, 'recording'))
    .where(
      'recordings.id',
      'not in',
      db.selectFrom('recording_viewings').select('recording_id').where('user_id', '=', userId),
    )
    .orderBy('date', 'desc')
    .orderBy('recordings.id', 'desc'),
);

/** Those of her list of recordings that she has neither seen there nor played. */
export async function readUnseenRecordings(db: Db, member: Member): Promise<NewsItem[]> {
  const rows = await selectRecordings(db, member.id, addDays(member.today, -RECORDING_DAYS));
  if (rows.length === 0) return [];
  const viewer = await asViewer(db, member);
  return rows
    .filter((row) => viewer.isHers?.(row) && playingKey(row, row) && isOffered({ media: row }, viewer))
    .map(({ id, title }) => ({ kind: 'recording', id, text: title }));
}

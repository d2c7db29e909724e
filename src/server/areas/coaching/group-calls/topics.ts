import { groupBy } from '../../../../common/group-by';
import type { Db, User } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import { personColumns, referTo } from '../../learning/course/person';

/** By the call's id. A customer gets her own, an administrator everyone's. */
export async function readTopics(db: Db, user: User, sinceWeek: string) {
  const rows = await db
    .selectFrom('group_call_topics')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['group_call_topics.id as topicId', 'week', 'text', ...personColumns])
    .where('week', '>=', sinceWeek)
    .$if(!isAdministrator(user), (query) => query.where('user_id', '=', user.id))
    .orderBy('group_call_topics.id')
    .execute();
  return groupBy(
    rows.map((row) => ({ id: row.topicId, week: row.week, text: row.text, from: referTo(row) })),
    ({ week }) => week,
  );
}

import { readStored, writeStored } from '../../site/settings/store';
import type { Services } from '../../../platform/services';
import { findByLoginName } from '../../accounts/login-names';
import { addMarks, type Mark } from '../../coaching/news/marks';
import { readNews } from '../../coaching/news/news';
import { readMember } from '../../membership/members';

/** What each has yet to see, of which the latest one counts. Anna also has a reply in her workbook. */
const UNSEEN: Record<string, Mark['kind']> = { anna: 'recording', yara: 'module' };

export async function seedNews(services: Services): Promise<void> {
  const { db, clock } = services;
  if ((await readStored(db, { demoNews: false })).demoNews) return;
  for (const [username, kind] of Object.entries(UNSEEN)) {
    const user = await findByLoginName(db, username);
    if (!user) continue;
    const member = await readMember(db, user, clock());
    await readNews(services, member);
    await db
      .deleteFrom('news_marks')
      .where((eb) => eb.and({ user_id: user.id, kind }))
      .execute();
    const news = await readNews(services, member);
    const ofKind = news.filter((item) => item.kind === kind);
    const latest = ofKind.at(kind === 'module' ? -1 : 0);
    const seen = news.filter((item) => item !== latest).map((item) => ({ kind: item.kind, target: item.id }));
    await addMarks(db, user.id, seen);
  }
  await writeStored(db, { demoNews: true });
}

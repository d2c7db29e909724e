import { formatDay } from '../../../../common/german';
import { readCatalog } from '../../content/catalog/catalog';
import { titleOfModule } from '../../content/catalog/module-title';
import type { DataSection } from '../../personal-data';
import { marked, type Mark } from './marks';

export const knownNews: DataSection = {
  key: 'knownNews',
  title: 'Was nicht mehr als neu gilt',
  codes: {
    kind: { programme: 'Programm', module: 'Modul', recording: 'Aufzeichnung', reply: 'Antwort auf eine Anfrage' },
  },
  async read(db, { id }) {
    const catalog = await readCatalog(db);
    const recordings = await db
      .selectFrom('recordings')
      .select(['id', 'date'])
      .where('id', 'in', marked(db, id, 'recording'))
      .execute();
    const replies = await db
      .selectFrom('request_replies as reply')
      .innerJoin('requests', 'requests.id', 'reply.request_id')
      .select(['reply.id', 'theme'])
      .where('user_id', '=', id)
      .execute();
    const subjects: Record<Mark['kind'], Map<number, string>> = {
      programme: new Map(catalog.programmes.map((each) => [each.id, each.name])),
      module: new Map(catalog.allModules.map((each) => [each.id, titleOfModule(catalog, each)])),
      // By its day, since it may have been hidden and given a title that is not for her.
      recording: new Map(recordings.map((each) => [each.id, `Call vom ${formatDay(each.date)}`])),
      reply: new Map(replies.map((each) => [each.id, each.theme || 'Paketwechsel'])),
    };
    const marks = db.selectFrom('news_marks').selectAll().where('user_id', '=', id).orderBy('kind').orderBy('target');
    return (await marks.execute()).map(({ kind, target }) => ({
      kind,
      subject: subjects[kind].get(target) ?? 'Gelöscht',
    }));
  },
};

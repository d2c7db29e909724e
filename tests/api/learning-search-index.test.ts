import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { foldJoined, queryWords } from '../../src/common/course-search';
import { hasAll } from '../../src/common/search-text';
import { writeCaptions } from '../../src/server/areas/content/captions/captions';
import { indexCaptions } from '../../src/server/areas/learning/search/indexing';
import { restoreBackup } from '../../src/server/areas/operations/backups/restore';
import { saveDatabase } from '../../src/server/platform/backup/back-up';
import { readConfig } from '../../src/server/platform/config';
import { clearDamage, noteDamage } from '../../src/server/platform/data-faults';
import { loadIntoPostgres, readSnapshot, takeSnapshot } from '../../src/server/platform/db/snapshot';
import { startAcademy, startEmptyAcademy, withCourse } from '../support/academy';
import { addCaptions, addVideo, complete, emptyBin, SRT } from '../support/course';
import { freshDatabaseUrl } from '../support/database';
import { scratchFolder } from '../support/scratch';
import { isThorough } from '../support/thorough';

const found = async (client, query) =>
  (await client.post('search', { query })).hits.map(({ title, seconds }) => `${title} ${seconds}`);
const cuesOf = (texts: string[]) => texts.map((text, start) => ({ start, end: start + 1, text }));
const passagesIn = async (db) => (await db.selectFrom('search_passages').select('id').execute()).length;

function copyIntoCalls(dataDir: string, files: Record<string, string>) {
  mkdirSync(`${dataDir}/calls`, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(`${dataDir}/calls/${name}`, content);
}

/** The rule without any index: each cue that holds all words, or two neighbours that hold them only together. */
function readThrough(texts: string[], query: string) {
  const holds = (text: string) => hasAll(foldJoined(text), queryWords(query));
  const moments = [];
  for (let seconds = 0; seconds < texts.length; seconds += 1) {
    const [text, next] = texts.slice(seconds, seconds + 2);
    if (holds(text)) moments.push({ seconds, text });
    else if (next && !holds(next) && holds(`${text} ${next}`))
      moments.push({ seconds: seconds++, text: `${text} ${next}` });
  }
  return moments;
}

// prettier-ignore
const WORDS = [
  'Größe', 'GROESSE', 'Selbst-Liebe', 'Nächstenliebe', 'lieb', 'E-Mail', 'geht’s', 'Café', 'ja', 'KI', '7', '2027', 'ΟΔΟΣ',
  '𠮷野家', '한국어', 'AND', 'NOT', 'NEAR(', '"Mut"', 'Mut*', "d'or", '100%', 'a_b', 'x:y', '\\', 'äh'.repeat(90),
];

test('search finds what reading every cue finds, before and after the captions are in the index', async () => {
  const { admin, db, services } = await startAcademy();
  const phrase = (maxLength: number) =>
    fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength }).map((words) => words.join(' '));
  const videos = [];
  // The later module comes first, so that the course's order is not the index's.
  for (const [moduleId, numRuns] of [
    [3, 1300],
    [2, 1],
    [1, 70],
  ]) {
    const { id } = await addVideo(admin, moduleId, '–');
    const texts = fc.sample(phrase(4), { seed: id, numRuns });
    await writeCaptions(db, { kind: 'videos', id }, cuesOf(texts));
    videos.unshift({ id, texts });
  }
  const queries = [
    ...WORDS,
    'liebe',
    'stenlie',
    'oess',
    'e',
    '野家',
    // Short words at the start and the end of a word, before a quotation mark, and nowhere.
    ...['gr', 'ut', 'fé', '𠮷', 'qx', 'qx liebe', 'ja ki 7 ut'],
    'fehlt',
    ...fc.sample(phrase(4), { seed: 1, numRuns: isThorough ? 100 : 15 }),
  ];

  async function compare() {
    for (const query of queries.filter((each) => each.length <= 200 && queryWords(each).length > 0)) {
      const all = videos.flatMap(({ id, texts }) =>
        readThrough(texts, query).map((each) => ({ videoId: id, ...each })),
      );
      const { hits, more } = await admin.post('search', { query });
      const spoken = hits.filter(({ foundIn }) => foundIn === 'transcript');
      expect(spoken, query).toMatchObject(all.slice(0, 60 - hits.length + spoken.length));
      expect(more, query).toBe(all.length > spoken.length);
    }
  }
  await compare();
  await indexCaptions(services);
  expect(await passagesIn(db)).toBeGreaterThan(64);
  // From here on only the index can answer.
  await db.updateTable('captions').set({ cues: '[]' }).execute();
  await compare();
});

test('hits keep the order of the course over several queries of the index and captions that wait for it', async () => {
  const { admin, db, services, A, B, C, D } = await withCourse();
  const write = ({ id }, texts: string[]) => writeCaptions(db, { kind: 'videos', id }, cuesOf(texts));
  const filler = Array(5000).fill('la'.repeat(250));
  // Replacing captions gives them a new id, and so in the end another group.
  for (let count = 0; count < 20; count += 1) await write(D, ['Anker']);
  await write(A, [...filler, 'Anker']);
  for (let count = 0; count < 20; count += 1) await write(C, ['Anker']);
  await indexCaptions(services);
  await write(B, ['Anker']);
  for (const query of ['Anker', 'nk']) expect(await found(admin, query)).toEqual(['A 5000', 'B 0', 'C 0', 'D 0']);
});

test('what she may not watch is not found in the index, and does not count as more', async () => {
  const { admin, customer, db, dataDir, services, A, B } = await withCourse();
  copyIntoCalls(dataDir, { 'Call.mp4': 'x' });
  await admin.get('recordings');
  await admin.patch('recordings/1', { hidden: true });
  await writeCaptions(db, { kind: 'videos', id: B.id }, cuesOf(Array(70).fill('Geheimnis')));
  await writeCaptions(db, { kind: 'recordings', id: 1 }, cuesOf(['Geheimnis']));
  await writeCaptions(db, { kind: 'videos', id: A.id }, cuesOf(['Offenes Geheimnis']));
  await indexCaptions(services);

  expect(await customer.post('search', { query: 'geheim' })).toMatchObject({ hits: [{ title: 'A' }], more: false });
  await admin.patch('recordings/1', { hidden: false });
  expect(await found(customer, 'geheim')).toEqual(['A 0', 'Call 0']);
  await complete(customer, A);
  expect((await customer.post('search', { query: 'geheim' })).more).toBe(true);
});

test('the index follows replacements, the bin and the calls folder, also with two instances', async () => {
  const { admin, db, dataDir, env, services, A } = await withCourse();
  const other = await startEmptyAcademy(env);
  async function expectFound(query: string, hits: string[], passages: number) {
    expect(await found(admin, query)).toEqual(hits);
    await Promise.all([indexCaptions(services), indexCaptions(other.services)]);
    expect([await found(admin, query), await passagesIn(db)]).toEqual([hits, passages]);
  }
  await addCaptions(admin, `videos/${A.id}`);
  await expectFound('ganzer', ['A 12'], 1);
  await addCaptions(admin, `videos/${A.id}`, SRT.replace('ganzer', 'halber'));
  await expectFound('ganzer', [], 1);
  await admin.delete(`videos/${A.id}`);
  await expectFound('halber', [], 0);
  await admin.post(`bin/${(await admin.get('bin'))[0].id}/restore`);
  await expectFound('halber', ['A 12'], 1);
  await admin.delete(`videos/${A.id}/captions`);

  copyIntoCalls(dataDir, { 'Call.mp4': 'x', 'Call.srt': SRT });
  await admin.get('recordings');
  await expectFound('ganzer', ['Call 12'], 1);
  await admin.delete('recordings/1');
  await expectFound('ganzer', [], 1);
  await emptyBin(admin);
  await expectFound('ganzer', [], 0);
});

test('a snapshot leaves the index out, and search works after a restore into either database', async () => {
  const { admin, db, services, A } = await withCourse();
  await writeCaptions(db, { kind: 'videos', id: A.id }, cuesOf([...Array(2000).fill('la '.repeat(50)), 'Anker']));
  const [before, after] = [`${scratchFolder()}/copy`, `${scratchFolder()}/copy`];
  await takeSnapshot(services.config, db, before);
  await indexCaptions(services);
  await takeSnapshot(services.config, db, after);
  expect(await readSnapshot(after, passagesIn)).toBe(0);
  expect(statSync(after).size).toBeLessThanOrEqual(statSync(before).size);
  expect(await found(admin, 'Anker')).toEqual(['A 2000']);

  // On PostgreSQL this goes to SQLite and back.
  let source = services;
  for (const DATABASE_URL of ['', (await freshDatabaseUrl()) ?? '']) {
    const backup = `${source.config.dataDir}/${await saveDatabase(source, 'copy')}`;
    const place = { DATA_DIR: scratchFolder(), DATABASE_URL };
    await restoreBackup({ ...services, config: readConfig(place) }, backup, {});
    const restored = await startEmptyAcademy(place);
    const coach = await restored.logIn('coach');
    expect(await found(coach, 'Anker')).toEqual(['A 2000']);
    await indexCaptions(restored.services);
    expect([await found(coach, 'Anker'), await passagesIn(restored.db)]).toEqual([['A 2000'], await passagesIn(db)]);
    source = restored.services;
  }
});

test.skipIf(process.env.TEST_DATABASE === 'postgres')(
  "SQLite's index does not keep a segment for each upload",
  async () => {
    const { admin, db, services } = await startAcademy();
    for (let count = 0; count < 16; count += 1) {
      const { id } = await addVideo(admin, 1, 'Video');
      await writeCaptions(db, { kind: 'videos', id }, cuesOf(['Anker']));
    }
    await indexCaptions(services);
    const { rows } = await sql`select distinct segid from search_trigrams_idx`.execute(db);
    expect(rows.length).toBeLessThan(4);
    expect(await found(admin, 'Anker')).toHaveLength(16);
  },
);

test('a damaged database gets no passages and no new recordings, until it is sound again', async () => {
  const { admin, db, services, dataDir, A } = await withCourse();
  await writeCaptions(db, { kind: 'videos', id: A.id }, cuesOf(['Anker']));
  copyIntoCalls(dataDir, { 'Mut.mp4': 'film' });
  async function written() {
    await indexCaptions(services);
    return [await passagesIn(db), (await admin.get('recordings')).length];
  }
  noteDamage(services, 'a page is unreadable');
  expect(await written()).toEqual([0, 0]);
  clearDamage(services);
  expect(await written()).toEqual([1, 1]);
});

test.runIf(process.env.TEST_DATABASE === 'postgres')(
  'a restore into PostgreSQL takes long captions a few at a time',
  async () => {
    const { db, services, A, B, C, D } = await withCourse();
    for (const { id } of [A, B, C, D])
      await writeCaptions(db, { kind: 'videos', id }, cuesOf(Array(4000).fill('la '.repeat(50))));
    const readCaptions = () => db.selectFrom('captions').selectAll().orderBy('id').execute();
    const [before, file] = [await readCaptions(), `${scratchFolder()}/copy`];
    await takeSnapshot(services.config, db, file);

    let longest = 0;
    const measured = db.withPlugin({
      transformQuery({ node }) {
        longest = Math.max(longest, JSON.stringify(node).length);
        return node;
      },
      transformResult: ({ result }) => Promise.resolve(result),
    });
    await loadIntoPostgres(measured, file, 'aside');
    expect(await readCaptions()).toEqual(before);
    expect(longest).toBeLessThan(JSON.stringify(before).length * 0.75);
  },
);

test.skipIf(process.env.TEST_DATABASE === 'postgres')(
  "indexing waits while a long read holds up SQLite's log",
  async () => {
    const { admin, dataDir, db, services, A } = await withCourse();
    const reader = new Sqlite(`${dataDir}/wildheart.sqlite`).exec('begin; select count(*) from users');
    await writeCaptions(db, { kind: 'videos', id: A.id }, cuesOf(['Anker']));
    await db
      .insertInto('settings')
      .values({ name: 'ballast', value: JSON.stringify('x'.repeat(5_000_000)) })
      .execute();
    await indexCaptions(services);
    expect([await passagesIn(db), await found(admin, 'Anker')]).toEqual([0, ['A 0']]);
    reader.close();
    await indexCaptions(services);
    expect(await passagesIn(db)).toBe(1);
  },
);

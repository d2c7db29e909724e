// All that differs between the two databases. Each indexes every three letters in a row, which finds a word within a
// compound too. The words reach them only as parameters, and hold nothing but letters and digits.
import { sql, type RawBuilder } from 'kysely';
import type { Engine } from '../../../platform/db/ddl';
import type { Db } from '../../../platform/db/schema';
import type { Passage } from './passages';

/** More would cost a query more time than they save by narrowing it. */
const MOST_TRIGRAMS = 8;
const MOST_SHORT_WORDS = 2;
/** A short word that goes on in more ways than these is common, and soon fills the answer without the index. */
const MOST_CONTINUATIONS = 16;
const PAGES_PER_MERGE = 1000;

/**
 * The index is asked about some groups of captions at a time. FTS5 would read beyond a range of row ids, so SQLite's
 * trigger gives each passage one more trigram, which names its group.
 */
export const groupOf = (captionsId: number): number => Math.floor(captionsId / 16);

const trigramOfGroup = (group: number) =>
  String.fromCodePoint(0xf0000 + Math.floor(group / 4096), 0xe000 + (group % 4096), 0xe000);

function trigramsOf(word: string): string[] {
  const letters = Array.from(word);
  return letters.slice(2).map((_, index) => letters.slice(index, index + 3).join(''));
}

/** PostgreSQL indexes each trigram as a number. Two that share one only make it return a passage too many. */
export function trigramNumbers(folded: string): number[] {
  const numbers = new Set<number>();
  for (const word of folded.split(/[ \n]/)) {
    for (let index = 2; index < word.length; index += 1)
      numbers.add((word.charCodeAt(index - 2) << 16) ^ (word.charCodeAt(index - 1) << 8) ^ word.charCodeAt(index));
  }
  return [...numbers];
}

const isAmong = (engine: Engine, numbers: number[]) =>
  engine === 'sqlite' ? sql`in (select value from json_each(${JSON.stringify(numbers)}))` : sql`= any(${numbers})`;

/** A passage that holds the words has at least one trigram of each clue. */
export type Clue = string[];

/** The trigrams in SQLite's index that begin with a word of one or two letters. It stops at one too many. */
async function trigramsBeginningWith(db: Db, word: string): Promise<Clue> {
  const { rows } = await sql<{ term: string }>`with recursive walk(term) as (
      select (select term from search_terms where term >= ${word} limit 1)
      union all
      select (select term from search_terms where term >= walk.term || char(1) limit 1)
      from walk where instr(walk.term, ${word}) = 1
      limit ${sql.lit(MOST_CONTINUATIONS + 1)}
    ) select term from walk where instr(term, ${word}) = 1`.execute(db);
  return rows.map(({ term }) => term);
}

/** What to ask the index for. PostgreSQL cannot list its trigrams, so there a short word gives no clue. */
export async function findClues(db: Db, engine: Engine, words: string[]): Promise<Clue[]> {
  const every = [...new Set(words.flatMap(trigramsOf))];
  const spread = every.filter((_, index) => index % Math.ceil(every.length / MOST_TRIGRAMS) === 0);
  const ofShortWords: Clue[] = [];
  if (engine === 'sqlite')
    for (const word of words)
      if (trigramsOf(word).length === 0) ofShortWords.push(await trigramsBeginningWith(db, word));
  const rarest = ofShortWords.filter(({ length }) => length <= MOST_CONTINUATIONS).sort((a, b) => a.length - b.length);
  return [...spread.map((trigram) => [trigram]), ...rarest.slice(0, MOST_SHORT_WORDS)];
}

const anyOf = (trigrams: string[]) => `(${trigrams.map((each) => `"${each.replaceAll('"', '""')}"`).join(' OR ')})`;

function candidateQuery(engine: Engine, clues: Clue[], captionsIds: number[]): RawBuilder<unknown> {
  const all = sql`select id from search_passages where captions_id ${isAmong(engine, captionsIds)}`;
  if (clues.length === 0) return all;
  if (engine === 'postgres') return sql`${all} and trigrams @> ${trigramNumbers(clues.join(' '))}`;
  const groups = [...new Set(captionsIds.map(groupOf))].map(trigramOfGroup);
  return sql`select rowid as id from search_trigrams
    where search_trigrams match ${[groups, ...clues].map(anyOf).join(' AND ')}`;
}

/** The ids of the passages that fit the clues, in order. SQLite also returns those of other captions in the same groups. */
export async function findCandidates(db: Db, engine: Engine, clues: Clue[], captionsIds: number[]): Promise<number[]> {
  if (clues.some(({ length }) => length === 0)) return [];
  // One list is read several times faster than thousands of rows.
  const list = engine === 'sqlite' ? sql`json_group_array(id)` : sql`json_agg(id)::text`;
  const query = sql<{
    ids: string | null;
  }>`select ${list} as ids from (${candidateQuery(engine, clues, captionsIds)}) found`;
  const { rows } = await query.execute(db);
  return (JSON.parse(rows[0]?.ids ?? '[]') as number[]).sort((a, b) => a - b);
}

/** Those of the passages that do hold all the words, in the order of `ids`. */
export async function readMatching(db: Db, engine: Engine, words: string[], ids: number[]): Promise<Passage[]> {
  const position = sql.raw(engine === 'sqlite' ? 'instr' : 'strpos');
  const { rows } = await sql<Passage>`select id, folded, cues from search_passages
    where id ${isAmong(engine, ids)} ${sql.join(
      words.map((word) => sql`and ${position}(folded, ${word}) > 0`),
      sql` `,
    )}`.execute(db);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Each write leaves FTS5 a new segment, and every query reads all of them. PostgreSQL needs no such care. */
export async function mergeSegments(db: Db, engine: Engine, stop?: AbortSignal): Promise<void> {
  const changes = async (trx: Db) =>
    (await sql<{ count: number }>`select total_changes() as count`.execute(trx)).rows[0]?.count ?? 0;
  for (let hasMerged = engine === 'sqlite'; hasMerged && !stop?.aborted;) {
    hasMerged = await db.transaction().execute(async (trx) => {
      const before = await changes(trx);
      await sql`insert into search_trigrams (search_trigrams, rank) values ('merge', ${sql.lit(PAGES_PER_MERGE)})`.execute(
        trx,
      );
      // The command itself counts as one change.
      return (await changes(trx)) - before > 1;
    });
  }
}

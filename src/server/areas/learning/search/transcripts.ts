import { groupBy } from '../../../../common/group-by';
import { hasAll } from '../../../../common/search-text';
import type { Hit } from '../../../../contracts/learning/search';
import { engineOf } from '../../../platform/db/open';
import type { Services } from '../../../platform/services';
import type { LibraryEntry } from '../watching/library';
import { cutIntoPassages, readKnownCaptions, type KnownCaptions } from './indexing';
import { captionsIdOf, momentFinder, type Passage } from './passages';
import { findCandidates, findClues, groupOf, readMatching, type Clue } from './trigrams';

/**
 * How many passages one query of the index covers. A common word fills the answer from the first, and the limit on the
 * later ones bounds their time.
 */
const ASKED_AT_ONCE = { first: 5000, later: 60_000 };

/** How many passages are read at once. Each read is twice as long as the last, up to the longest. */
const READ_AT_ONCE = { first: 64, longest: 1024 };

/** Returns a function that gives the ids of the passages worth reading. It must be asked in the order of `captions`. */
function candidateFinder({ db, config }: Services, clues: Clue[], captions: KnownCaptions[]) {
  const indexed = captions.filter(({ passages }) => passages !== null);
  const unasked = groupBy(indexed, ({ id }) => groupOf(id));
  const byCaptions = new Map<number, number[]>();
  let most = ASKED_AT_ONCE.first;

  function takeNextGroups(): number[] {
    const taken: KnownCaptions[] = [];
    let count = 0;
    for (const [group, members] of unasked) {
      unasked.delete(group);
      taken.push(...members);
      for (const { passages } of members) count += passages ?? 0;
      if (count >= most) break;
    }
    most = ASKED_AT_ONCE.later;
    return taken.map(({ id }) => id);
  }

  return async (captionsId: number): Promise<number[]> => {
    if (unasked.has(groupOf(captionsId))) {
      const found = await findCandidates(db, engineOf(config), clues, takeNextGroups());
      for (const [id, ids] of groupBy(found, captionsIdOf)) byCaptions.set(id, ids);
    }
    return byCaptions.get(captionsId) ?? [];
  };
}

/** The passages of these captions that hold all the words, in order and a few at a time. */
async function* matchingPassages(services: Services, words: string[], captions: KnownCaptions[]) {
  const { db, config } = services;
  const candidatesIn = candidateFinder(services, await findClues(db, engineOf(config), words), captions);
  const unread: number[] = [];
  let length = READ_AT_ONCE.first;
  function readNext(): Promise<Passage[]> {
    const ids = unread.splice(0, length);
    length = Math.min(2 * length, READ_AT_ONCE.longest);
    return readMatching(db, engineOf(config), words, ids);
  }

  for (const { id, passages } of captions) {
    if (passages === null) {
      // Captions that still wait for the index are read whole, so that no answer lacks them.
      while (unread.length > 0) yield await readNext();
      yield (await cutIntoPassages(db, id)).filter(({ folded }) => hasAll(folded, words));
    } else {
      unread.push(...(await candidatesIn(id)));
      while (unread.length >= length) yield await readNext();
    }
  }
  if (unread.length > 0) yield await readNext();
}

/** The first `count` moments at which the words are said. Only the captions of `library` are ever read. */
export async function findInTranscripts(services: Services, words: string[], library: LibraryEntry[], count: number) {
  const hits: Hit[] = [];
  if (count === 0) return hits;
  const known = await readKnownCaptions(services.db);
  const captioned = library.flatMap(({ key, reference }) => {
    const captions = known.get(key);
    return captions ? { id: captions.id, passages: captions.passages, reference } : [];
  });
  const references = new Map(captioned.map(({ id, reference }) => [id, reference]));
  const momentsIn = momentFinder(words);

  for await (const passages of matchingPassages(services, words, captioned)) {
    for (const passage of passages) {
      const reference = references.get(captionsIdOf(passage.id));
      if (reference)
        for (const moment of momentsIn(passage)) hits.push({ ...reference, ...moment, foundIn: 'transcript' });
      if (hits.length >= count) return hits.slice(0, count);
    }
  }
  return hits;
}

import type { Note } from '../../../../contracts/learning/notes';
import { search, type Hit } from '../../../../contracts/learning/search';
import { foldJoined, queryWords } from '../../../../common/course-search';
import { hasAll } from '../../../../common/search-text';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { callingMember } from '../../membership/members';
import { readCourse } from '../course/course';
import { readNotes } from '../notes/notes';
import { readLibrary, type LibraryEntry } from '../watching/library';
import { hitIn, readSideTexts, type SideText } from './side-texts';
import { findInTranscripts } from './transcripts';

const MOST_HITS = 60;

function* findInTexts(words: string[], library: LibraryEntry[], notes: Note[], sideTexts: SideText[]): Generator<Hit> {
  const matches = (text = '') => hasAll(foldJoined(text), words);
  for (const { reference } of library) {
    if (matches(reference.title)) yield { ...reference, foundIn: 'title', seconds: 0, text: reference.title };
  }
  for (const note of notes) {
    if ((note.videoId ?? note.recordingId) && matches(note.text)) yield { ...note, foundIn: 'note' };
  }
  for (const { reference, heading } of library) {
    if (heading && matches(heading) && !matches(reference.title))
      yield { ...reference, foundIn: 'title', seconds: 0, text: heading };
  }
  for (const sideText of sideTexts) {
    const hit = hitIn(sideText, words);
    if (hit) yield hit;
  }
}

export const searchRoutes = (services: Services): Route[] => [
  route(search, async ({ caller, input }) => {
    const { db } = services;
    const words = [...new Set(queryWords(input.query))];
    const hits: Hit[] = [];
    if (words.length === 0) return { hits, more: false };

    const user = await callingMember(services, caller);
    const course = await readCourse(db, user);
    const library = await readLibrary(db, user, course);
    const notes = caller.viewerId ? [] : await readNotes(db, user.id, library);
    // One hit beyond those that are shown tells that there are more.
    for (const hit of findInTexts(words, library, notes, await readSideTexts(db, course)))
      if (hits.push(hit) > MOST_HITS) break;
    hits.push(...(await findInTranscripts(services, words, library, MOST_HITS + 1 - hits.length)));
    return { hits: hits.slice(0, MOST_HITS), more: hits.length > MOST_HITS };
  }),
];

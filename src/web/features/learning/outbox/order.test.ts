import { expect, test } from 'vitest';
import { firstInLine, latestProgress, videoIdOf } from './order';
import { storedEntry } from './shapes';

const entry = (key: string, action: object, state = 'waiting'): any =>
  storedEntry.parse({ key, userId: 2, at: 1, state, title: 'Grenzen', ...action });
const completion = (videoId: number) => ({ kind: 'completion', moduleId: 1, videoId });
const undo = (videoId: number) => ({ kind: 'undo', videoId });
const note = (id: number) => ({ kind: 'note', watchable: { kind: 'videos', id }, seconds: 1, text: 'Nein' });
const edit = (noteId: number) => ({ kind: 'note-edit', noteId, basis: 'Nein', text: 'Doch' });

/** The server has opened only lesson 1. */
const leaving = (...entries: any[]) => firstInLine(entries, (each) => videoIdOf(each) > 1).map(({ key }) => key);

test('progress and the changes of one note leave one by one, and all else side by side', () => {
  const actions = [completion(1), undo(1), edit(7), edit(7), edit(8), note(1), note(1)];
  expect(leaving(...actions.map((action, index) => entry(String(index), action)))).toEqual(['0', '2', '4', '5', '6']);
});

test('what she is typing and what was refused neither leaves nor holds anything up', () => {
  const held = [entry('typed', edit(7), 'typing'), entry('refused', completion(2), 'refused')];
  expect(leaving(...held, entry('edit', edit(7)), entry('done', completion(1), 'new'))).toEqual(['edit', 'done']);
});

test('a note on a locked lesson waits only while a completion may still open it', () => {
  expect(leaving(entry('done', completion(1)), entry('note', note(2)))).toEqual(['done']);
  expect(leaving(entry('done', completion(1), 'refused'), entry('note', note(2)))).toEqual(['note']);
});

test('a completion that was taken back or refused no longer waits', () => {
  const entries = [
    entry('a', completion(1)),
    entry('b', undo(1)),
    entry('c', completion(2)),
    entry('d', completion(3), 'refused'),
  ];
  expect([1, 2, 3, undefined].map((id) => latestProgress(entries, id)?.key)).toEqual(['b', 'c', undefined, 'c']);
});

test('a stored completion without the mark `untried` counts as one that may have arrived', () => {
  const stored = { key: 'k', userId: 2, at: 1, state: 'waiting', failure: 'offline', title: 'A', ...completion(1) };
  expect(storedEntry.parse(stored)).toEqual(stored);
});

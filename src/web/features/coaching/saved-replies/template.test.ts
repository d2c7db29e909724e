import { expect, test } from 'vitest';
import { insertedAt, withPlaceholders } from './template';

test.each([
  [
    'Ann',
    'Öz',
    'Ann, die Annahme von Frau Öz stimmt, Ann.',
    '{vorname}, die Annahme von Frau {nachname} stimmt, {vorname}.',
  ],
  ['Eva-Maria', '', 'Danke, Eva-Maria!', 'Danke, {vorname}!'],
  ['A. (Anni)', 'von Berg', 'Hallo A. (Anni) von Berg', 'Hallo {vorname} {nachname}'],
  ['', '', 'Sehr gern.', 'Sehr gern.'],
])('the names %j and %j become placeholders as whole words', (firstname, lastname, reply, saved) => {
  expect(withPlaceholders(reply, { firstname, lastname })).toBe(saved);
});

test('a saved reply goes in at the caret, and replaces nothing', () => {
  expect(insertedAt('', 0, 'Gern.')).toBe('Gern.');
  expect(insertedAt('Ja.\n', 4, 'Gern.')).toBe('Ja.\nGern.');
  expect(insertedAt('Ja.Tschüss', 3, 'Gern.')).toBe('Ja. Gern. Tschüss');
});

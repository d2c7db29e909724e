import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainTextOf } from './plain-text';
import { readMarkdown } from './read';
import { writeMarkdown } from './write';

const PICTURE = `${'a'.repeat(32)}-800x600`;
const SIGNS = [...'ab1ä ß.)(-+*_#>=!&;[]<\\`~|:„“"\u00a0😊ж', '&amp;', '1. ', '  ', '---', '<b>', 'https://a.de'];
const words = fc.array(fc.constantFrom(...SIGNS), { minLength: 1, maxLength: 5 }).map((signs) => signs.join(''));
const link = fc
  .oneof(fc.constant(''), words)
  .map((path) => ({ type: 'link', attrs: { href: `https://a.de/${path}` } }));
const marks = fc
  .tuple(fc.option(link, { freq: 2 }), fc.subarray([{ type: 'bold' }, { type: 'italic' }]))
  .map(([first, others]) => (first ? [first, ...others] : others));
const node = (type: string, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const text = node('text', { text: words, marks });

const { blocks } = fc.letrec((tie) => {
  const items = fc.array(node('listItem', { content: tie('blocks') }), { minLength: 1, maxLength: 3 });
  const line = fc.oneof({ arbitrary: text, weight: 5 }, node('hardBreak'));
  const block = fc.oneof(
    { maxDepth: 3 },
    { arbitrary: node('paragraph', { content: fc.array(line, { maxLength: 6 }) }), weight: 4 },
    node('heading', { attrs: fc.record({ level: fc.constantFrom(2, 3) }), content: fc.array(text, { maxLength: 3 }) }),
    node('picture', { attrs: fc.record({ name: fc.constant(PICTURE), alt: words }) }),
    node('horizontalRule'),
    node('bulletList', { content: items }),
    node('orderedList', { attrs: fc.record({ start: fc.constantFrom(0, 1, 9, 120) }), content: items }),
    node('blockquote', { content: tie('blocks') }),
  );
  return { blocks: fc.array(block, { minLength: 1, maxLength: 3 }) };
});

/** What a reader sees: each letter with its marks, and the blocks that hold something. */
function seen({ type, attrs, content = [] }) {
  if (type === 'horizontalRule') return [type];
  if (type === 'picture') return [[attrs.name, attrs.alt.trim()]];
  if (type !== 'paragraph' && type !== 'heading') {
    const inner = content.flatMap(seen);
    return inner.length > 0 ? [{ type, attrs, inner }] : [];
  }
  const lines = content.map((each) => each.text ?? '\n').join('');
  const marked = content.flatMap(({ text = '', marks = [] }) =>
    [...text.replace(/\s/g, '')].map((letter) => letter + JSON.stringify(marks)),
  );
  const trimmed = lines.trim().split('\n');
  return marked.length > 0 ? [{ type, attrs, lines: trimmed.map((each) => each.trim()), marked }] : [];
}

test('whatever the editor holds reads the same after it is written as Markdown', () => {
  fc.assert(
    fc.property(blocks, (written: any) => {
      expect(readMarkdown(writeMarkdown(written)).flatMap(seen)).toEqual(written.flatMap(seen));
    }),
    { numRuns: 1000 * Number(process.env.TEST_RUNS ?? 1), seed: Number(process.env.TEST_SEED ?? 1) },
  );
});

test('usual texts are stored as the Markdown that a person would write', () => {
  const markdown = [
    '## Grenzen & Nähe',
    'Sag **freundlich** und _klar_ „Nein“.\\\nLies [den Text](https://example.org/?a=1&b=2)!',
    '1. Atmen\n2. Spüren\n\n   - im Bauch',
    '> Ein Nein ist ein ganzer Satz.',
    `![Ein Weg](picture:${PICTURE})`,
  ].join('\n\n');
  expect(writeMarkdown(readMarkdown(markdown))).toBe(markdown);
  expect(plainTextOf(markdown)).toBe(
    'Grenzen & Nähe\nSag freundlich und klar „Nein“.\nLies den Text!\nAtmen\nSpüren\nim Bauch\nEin Nein ist ein ganzer Satz.\nEin Weg',
  );
});

test.each([
  ['<script>alert(1)</script>', '<script>alert(1)</script>'],
  ['[Klick](javascript:alert(1))', 'Klick'],
  ['[Klick](&#106;avascript:alert(1))', 'Klick'],
  ['[Klick](data:text/html,a)', 'Klick'],
  ['[Klick](//example.org)', 'Klick'],
  ['[Klick](/\\\\example.org)', 'Klick'],
  ['![Fremd](https://example.org/a.png)', 'Fremd'],
  ['![Fremd](picture:../avatars/a)', 'Fremd'],
  ['    `eingerückt`', '`eingerückt`'],
])('%s stays plain text', (markdown, shown) => {
  expect(readMarkdown(markdown)).toEqual([{ type: 'paragraph', content: [{ type: 'text', text: shown }] }]);
});

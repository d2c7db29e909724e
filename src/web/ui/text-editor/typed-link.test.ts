import { expect, test } from 'vitest';
import { linkOf } from './typed-link';

test.each([
  [' www.grün.example.org/a?b ', 'https://www.grün.example.org/a?b'],
  ['Https://example.org', 'https://example.org'],
  ['maria@example.org', 'mailto:maria@example.org'],
  ['+49 (0)30 123-45', 'tel:+493012345'],
  ['/workbook', '/workbook'],
  ['meine Seite', undefined],
  ['javascript:alert(1)', undefined],
  ['', undefined],
])('"%s" leads to %s', (typed, href) => expect(linkOf(typed)).toBe(href));

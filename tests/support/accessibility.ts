import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export async function violations(page, where: string) {
  // What the browser has put off drawing has only a guessed size, so its links would seem to overlap others.
  // A rule also reaches the cards that arrive a frame later.
  await page.addStyleTag({ content: '.below-the-fold { content-visibility: visible !important }' });
  for (const frame of page.frames()) if (!(await frame.evaluate(() => 'axe' in globalThis))) await frame.evaluate(AXE);
  // Describing the elements that pass, and sending them out of the page, would take longer than checking them.
  const found = await page.evaluate(
    async (runOnly) => (await globalThis.axe.run({ runOnly, resultTypes: ['violations'] })).violations,
    WCAG_22_AA,
  );
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${where}: ${id}: ${html}`));
}

/** Ordinary words that a box is too narrow for, so that they are cut in the middle. */
export const brokenWords = (page): Promise<string[]> =>
  page.evaluate(() => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      // Addresses and identifiers may break anywhere.
      if (/[@_]|:\/\//.test(text.textContent)) continue;
      for (const { 0: word, index } of text.textContent.matchAll(/(?<!\p{L})\p{L}{2,14}(?!\p{L})/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, ...others] = [...range.getClientRects()].filter(({ width }) => width > 1);
        if (
          others.some(({ top }) => top > first.top + 4) &&
          !text.parentElement.closest('.sr-only') &&
          text.textContent[index - 1] !== '\u00ad'
        )
          broken.push(word);
      }
    }
    return broken;
  });

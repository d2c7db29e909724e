import { rebuildLists } from './pasted-lists';

const BLOCKS = 'p, div, ul, ol, table, blockquote, h1, h2, h3, h4, h5, h6';

/** Deleted and hidden text, and Word's comments, which the coach never meant to publish. */
const UNSEEN = [
  'style, script, del, .msoDel, .MsoCommentReference, .EOP',
  '[style*="mso-element:comment"], [style*="display:none"], [style*="display: none"]',
].join();

function retag(element: Element, tag: string): void {
  const replacement = element.ownerDocument.createElement(tag);
  replacement.append(...element.childNodes);
  element.replaceWith(replacement);
}

/** The editor has two levels. A document's highest becomes the first, unless it is a minor one. */
function levelHeadings(body: HTMLElement): void {
  const headings = [...body.querySelectorAll('h1, h2, h3, h4, h5, h6, .MsoTitle, p[role=heading]')];
  const levelOf = (heading: Element) => Number(/\d/.exec(heading.ariaLevel ?? heading.tagName)?.[0] ?? 1);
  const highest = headings.some((heading) => levelOf(heading) === 1) ? 1 : 2;
  for (const heading of headings) retag(heading, levelOf(heading) <= highest ? 'h2' : 'h3');
}

function mendLinks(body: HTMLElement): void {
  for (const link of body.querySelectorAll('a[href]')) {
    // Google leads links through itself, and so would learn who follows them.
    const query = /^https:\/\/www\.google\.com\/url\?(.+)/.exec(link.getAttribute('href') ?? '')?.[1];
    const target = new URLSearchParams(query).get('q');
    if (target) link.setAttribute('href', target);
  }
}

/** Turns what Word, Google Docs or a website has put on the clipboard into elements that the editor knows. */
export function tidyPasted(body: HTMLElement): void {
  for (const unseen of body.querySelectorAll(UNSEEN)) unseen.remove();
  // Without wrappers, list items that follow each other are siblings.
  for (const wrapper of body.querySelectorAll('div, b[id^=docs-internal]'))
    if (wrapper.querySelector(BLOCKS)) wrapper.replaceWith(...wrapper.childNodes);
  for (const cell of body.querySelectorAll('td, th')) retag(cell, 'div');
  for (const part of body.querySelectorAll('table, thead, tbody, tfoot, tr')) part.replaceWith(...part.childNodes);
  for (const quote of body.querySelectorAll('.MsoQuote, .MsoIntenseQuote')) retag(quote, 'blockquote');
  levelHeadings(body);
  mendLinks(body);

  // Blank lines stand in for spacing, which our paragraphs have by themselves.
  for (const block of body.querySelectorAll('p, h2, h3'))
    if (!block.textContent.trim() && !block.querySelector('img')) block.remove();
  for (const gap of body.querySelectorAll('br'))
    if (gap.previousSibling instanceof Element && gap.previousSibling.matches(BLOCKS)) gap.remove();
  rebuildLists(body);
}

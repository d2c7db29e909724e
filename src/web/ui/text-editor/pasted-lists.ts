/** A list item that was pasted as a paragraph, or in a list of its own. */
interface Item {
  /** What its list replaces. */
  place: Element;
  content: Node[];
  level: number;
  /** Absent for a bullet. */
  number?: number;
}

/** Word writes a paragraph, with the bullet or number as text in front. */
function itemOfWord(paragraph: Element): Item | undefined {
  const level = /mso-list:\s*l\d+\s+level(\d)/i.exec(paragraph.getAttribute('style') ?? '')?.[1];
  if (!level) return undefined;
  const marker = [...paragraph.querySelectorAll('span')].find((span) =>
    /mso-list:\s*ignore/i.test(span.getAttribute('style') ?? ''),
  );
  marker?.remove();
  const sign = marker?.textContent.trim() ?? '';
  // A lone letter, such as "o", is a bullet in a symbol font.
  const number = /\d|\w[.)]/.test(sign) ? Number(/(\d+)\D*$/.exec(sign)?.[1] ?? 1) : undefined;
  return { place: paragraph, content: [...paragraph.childNodes], level: Number(level), number };
}

/** A paragraph in front of which somebody has typed a bullet. */
function itemOfTypedBullet(paragraph: Element): Item | undefined {
  const BULLET = /^\s*[•·▪●◦]\s*/;
  if (!BULLET.test(paragraph.textContent) || paragraph.closest('li')) return undefined;
  const texts = paragraph.ownerDocument.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && !texts.currentNode.nodeValue?.trim());
  texts.currentNode.nodeValue = texts.currentNode.nodeValue?.replace(BULLET, '') ?? '';
  return { place: paragraph, content: [...paragraph.childNodes], level: 1 };
}

/** Word in the browser writes flat lists, whose items name their level. */
function itemsOfWordOnline(list: Element): Item[] {
  return [...list.querySelectorAll<HTMLElement>(':scope > li[data-aria-level]')].map((item) => ({
    place: list,
    content: [...item.childNodes],
    level: Number(item.dataset.ariaLevel),
    number: list instanceof HTMLOListElement ? list.start : undefined,
  }));
}

const itemsOf = (element: Element): Item[] =>
  element.tagName === 'P'
    ? [itemOfWord(element) ?? itemOfTypedBullet(element) ?? []].flat()
    : itemsOfWordOnline(element);

/** Makes real, nested lists of such items. */
export function rebuildLists(body: HTMLElement): void {
  const items = [...body.querySelectorAll('p, ul, ol')].flatMap(itemsOf);
  let open: { list: Element; level: number }[] = [];

  for (const [index, { place, content, level, number }] of items.entries()) {
    const previous = items[index - 1]?.place;
    const tag = number === undefined ? 'UL' : 'OL';
    if (previous !== place && previous !== place.previousElementSibling) open = [];
    open = open.filter((outer) => outer.level < level || (outer.level === level && outer.list.tagName === tag));

    const outer = open.at(-1);
    const list = outer?.level === level ? outer.list : body.ownerDocument.createElement(tag);
    if (list !== outer?.list) {
      if (number !== undefined) list.setAttribute('start', String(number));
      if (outer) outer.list.lastElementChild?.append(list);
      else place.before(list);
      open.push({ list, level });
    }
    list.appendChild(body.ownerDocument.createElement('li')).append(...content);
  }
  for (const { place } of items) place.remove();
}

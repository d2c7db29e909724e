import MarkdownIt, { type Token } from 'markdown-it';
import { isSafeLink, pictureNameOf } from './addresses';
import type { Block, Inline, ListItem, Mark } from './nodes';

// What the editor cannot show, such as HTML, code and tables, stays the text that it is.
const parser = new MarkdownIt('zero', { maxNesting: 100 }).enable([
  ...['blockquote', 'hr', 'list', 'heading', 'lheading', 'reference'],
  ...['newline', 'escape', 'emphasis', 'link', 'image', 'autolink', 'entity'],
]);
// Every address is parsed and checked below, so that a refused link leaves its words and not its syntax.
parser.validateLink = () => true;
parser.normalizeLink = (address) => address;

type Picture = Extract<Block, { type: 'picture' }>;

const EMPTY: Block = { type: 'paragraph' };

const attribute = (token: Token, name: string) => String(token.attrGet(name) ?? '');

const wordsOf = (token: Token): string => token.children?.map(wordsOf).join('') ?? token.content;

function readInline(tokens: Token[]): (Inline | Picture)[] {
  const nodes: (Inline | Picture)[] = [];
  const depth = { strong: 0, em: 0 };
  let href = '';
  const addText = (text: string) => {
    const marks: Mark[] = [];
    if (isSafeLink(href)) marks.push({ type: 'link', attrs: { href } });
    if (depth.strong) marks.push({ type: 'bold' });
    if (depth.em) marks.push({ type: 'italic' });
    if (text) nodes.push({ type: 'text', text, ...(marks.length > 0 && { marks }) });
  };

  for (const token of tokens) {
    if (token.tag === 'strong' || token.tag === 'em') depth[token.tag] += token.nesting;
    else if (token.tag === 'a') href = attribute(token, 'href');
    // A single line break counts too, since whoever sends plain text means it.
    else if (token.tag === 'br') nodes.push({ type: 'hardBreak' });
    else if (token.type === 'image') {
      const name = pictureNameOf(attribute(token, 'src'));
      if (name) nodes.push({ type: 'picture', attrs: { name, alt: wordsOf(token) } });
      else addText(wordsOf(token));
    } else addText(token.content);
  }
  return nodes;
}

/** A picture is a block of its own, so it splits the paragraph or heading in which it stands. */
function readTextBlock(opening: Token, tokens: Token[]): Block[] {
  const blocks: Block[] = [];
  let content: Inline[] | undefined;
  for (const node of readInline(tokens)) {
    if (node.type === 'picture') {
      if (content?.at(-1)?.type === 'hardBreak') content.pop();
      blocks.push(node);
      content = undefined;
    } else if (content) content.push(node);
    else if (node.type === 'text') {
      content = [node];
      // The page's own title is the only first-level heading.
      const level = opening.tag > 'h2' ? 3 : 2;
      blocks.push(
        opening.tag === 'p' ? { type: 'paragraph', content } : { type: 'heading', attrs: { level }, content },
      );
    }
  }
  return blocks;
}

/** Reads up to the token that closes the enclosing block. */
function readBlocks(next: () => Token | undefined): Block[] {
  const readItems = () => {
    const items: ListItem[] = [];
    while (next()?.type === 'list_item_open') {
      const content = readBlocks(next);
      // The editor needs a paragraph at the start of an item, and one in a quotation.
      items.push({ type: 'listItem', content: content[0]?.type === 'paragraph' ? content : [EMPTY, ...content] });
    }
    return items;
  };

  const blocks: Block[] = [];
  for (let token = next(); token && token.nesting !== -1; token = next()) {
    if (token.tag === 'hr') blocks.push({ type: 'horizontalRule' });
    else if (token.tag === 'blockquote') {
      const content = readBlocks(next);
      blocks.push({ type: 'blockquote', content: content.length > 0 ? content : [EMPTY] });
    } else if (token.tag === 'ul') blocks.push({ type: 'bulletList', content: readItems() });
    else if (token.tag === 'ol')
      blocks.push({ type: 'orderedList', attrs: { start: Number(token.attrGet('start') ?? 1) }, content: readItems() });
    else {
      blocks.push(...readTextBlock(token, next()?.children ?? []));
      next();
    }
  }
  return blocks;
}

export function readMarkdown(markdown: string): Block[] {
  const tokens = parser.parse(markdown, {}).filter(({ type }) => type !== 'reference_definition');
  let index = 0;
  return readBlocks(() => tokens[index++]);
}

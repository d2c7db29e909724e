import type { Block } from './nodes';
import { readMarkdown } from './read';

function linesOf(block: Block): string[] {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return [(block.content ?? []).map((node) => (node.type === 'text' ? node.text : '\n')).join('')];
    case 'bulletList':
    case 'orderedList':
      return block.content.flatMap((item) => item.content.flatMap(linesOf));
    case 'blockquote':
      return block.content.flatMap(linesOf);
    case 'picture':
      return [block.attrs.alt];
    case 'horizontalRule':
      return [];
  }
}

/** The words of a Markdown text without their formatting, one line for each paragraph, heading or list item. */
export const plainTextOf = (markdown: string): string =>
  readMarkdown(markdown).flatMap(linesOf).filter(Boolean).join('\n');

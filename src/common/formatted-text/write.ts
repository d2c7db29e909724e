import { pictureAddress } from './addresses';
import type { Block, ListItem } from './nodes';
import { escapeText, writeInline } from './write-inline';

/** Markdown takes numbers of up to nine digits. */
const HIGHEST_START = 99_999_999;

function writeItems(items: ListItem[], markerOf: (index: number) => string): string {
  return items
    .map(({ content }) => writeMarkdown(content))
    .filter(Boolean)
    .map((item, index) => {
      const marker = `${markerOf(index)} `;
      return marker + item.replace(/\n(?!\n)/g, `\n${' '.repeat(marker.length)}`);
    })
    .join('\n');
}

/** Two lists in a row stay apart only if their markers differ. */
function writeBlock(block: Block, usesOtherMarker: boolean): string {
  switch (block.type) {
    case 'paragraph':
      return writeInline(block.content).join('\\\n');
    case 'heading': {
      const oneLine = block.content?.map((node) =>
        node.type === 'text' ? node : { type: 'text' as const, text: ' ' },
      );
      const [line] = writeInline(oneLine);
      return line ? `${'#'.repeat(block.attrs.level)} ${line.replace(/(?<=\s)#+$/, '\\$&')}` : '';
    }
    case 'bulletList':
      return writeItems(block.content, () => (usesOtherMarker ? '+' : '-'));
    case 'orderedList': {
      const start = Math.min(Math.max(block.attrs.start || 0, 0), HIGHEST_START);
      return writeItems(block.content, (index) => `${start + index}${usesOtherMarker ? ')' : '.'}`);
    }
    case 'blockquote': {
      const quoted = writeMarkdown(block.content);
      return quoted && `> ${quoted.replaceAll('\n', '\n> ')}`;
    }
    case 'horizontalRule':
      return '***';
    case 'picture':
      // One that is still being uploaded has no name.
      return block.attrs.name && `![${escapeText(block.attrs.alt).trim()}](${pictureAddress(block.attrs.name)})`;
  }
}

/** Leaves out empty blocks, and spaces at the ends of lines. `readMarkdown` gives everything else back. */
export function writeMarkdown(blocks: Block[]): string {
  const written: string[] = [];
  let previous: { type: Block['type']; usesOtherMarker: boolean } | undefined;
  for (const block of blocks) {
    const usesOtherMarker: boolean = previous?.type === block.type && !previous.usesOtherMarker;
    const markdown = writeBlock(block, usesOtherMarker);
    if (!markdown) continue;
    written.push(markdown);
    previous = { type: block.type, usesOtherMarker };
  }
  return written.join('\n\n');
}

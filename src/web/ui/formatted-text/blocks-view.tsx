import { Fragment, memo, type ReactNode } from 'react';
import type { Block, Inline, Mark } from '../../../common/formatted-text/nodes';
import { newTabIfWebPage } from '../button';
import { TextPicture } from './text-picture';

function applyMark(children: ReactNode, mark: Mark): ReactNode {
  if (mark.type === 'bold') return <strong>{children}</strong>;
  if (mark.type === 'italic') return <em>{children}</em>;
  return (
    <a href={mark.attrs.href} {...newTabIfWebPage(mark.attrs.href)}>
      {children}
    </a>
  );
}

const drawInline = (nodes: Inline[] = []) =>
  nodes.map((node, index) => (
    <Fragment key={index}>
      {node.type === 'hardBreak' ? <br /> : (node.marks ?? []).reduceRight(applyMark, node.text)}
    </Fragment>
  ));

const drawBlocks = (blocks: Block[]) => blocks.map((block, index) => <BlockView key={index} block={block} />);

function BlockView({ block }: { block: Block }): ReactNode {
  switch (block.type) {
    case 'paragraph':
      return block.content && <p>{drawInline(block.content)}</p>;
    case 'heading':
      return block.attrs.level === 2 ? <h2>{drawInline(block.content)}</h2> : <h3>{drawInline(block.content)}</h3>;
    case 'bulletList':
    case 'orderedList': {
      const items = block.content.map((item, index) => <li key={index}>{drawBlocks(item.content)}</li>);
      return block.type === 'bulletList' ? <ul>{items}</ul> : <ol start={block.attrs.start}>{items}</ol>;
    }
    case 'blockquote':
      return <blockquote>{drawBlocks(block.content)}</blockquote>;
    case 'horizontalRule':
      return <hr />;
    case 'picture':
      return <TextPicture key={block.attrs.name} {...block.attrs} />;
  }
}

/** Builds elements from the parsed text, so no part of it is ever taken for HTML. */
export const BlocksView = memo(function BlocksView({ blocks }: { blocks: Block[] }) {
  return <div className="formatted-text">{drawBlocks(blocks)}</div>;
});

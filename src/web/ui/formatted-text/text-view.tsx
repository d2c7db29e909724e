import { useMemo } from 'react';
import { readMarkdown } from '../../../common/formatted-text/read';
import { BlocksView } from './blocks-view';

export function TextView({ text }: { text: string }) {
  return <BlocksView blocks={useMemo(() => readMarkdown(text), [text])} />;
}

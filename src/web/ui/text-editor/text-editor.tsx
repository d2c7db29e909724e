import { lazyPart } from '../../lib/lazy';
import { Skeleton } from '../states';

/** A field for a formatted text, whose value is Markdown. Its code loads only when one is shown. */
export const TextEditor = lazyPart(
  async () => (await import('./editor-field')).EditorField,
  () => <Skeleton className="h-72" />,
);

import { lazyPart } from '../../lib/lazy';

/** Shows Markdown. Its parser loads with the first text; `FormattedText.load()` fetches it ahead. */
export const FormattedText = lazyPart(
  async () => (await import('./text-view')).TextView,
  ({ text }) => <div aria-busy style={{ height: `${Math.min(Math.ceil(text.length / 45), 20)}lh` }} />,
);

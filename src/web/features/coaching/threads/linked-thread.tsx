import { lazyPart } from '../../../lib/lazy';
import { useThreadParameter } from './use-thread-parameter';

const OwnThreadPopup = lazyPart(async () => (await import('./own-thread-popup')).OwnThreadPopup);

/** The conversation that a link opens over her start page or her workbook, from a mail or from her news. */
export function LinkedThread() {
  const [openId, open] = useThreadParameter();
  return openId && <OwnThreadPopup key={openId} id={openId} onClose={() => open()} />;
}

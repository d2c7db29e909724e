import type { ReactNode } from 'react';
import { publishHeight } from '../lib/published-height';

/** A keyboard is at least this high. A browser's own bars, which also come and go, are lower. */
const KEYBOARD_PIXELS = 150;

const publishBarHeight = publishHeight('--bar-height');

/** iOS would let the bar float over the field that she is typing in. Hidden, it keeps its height, so nothing shifts. */
function hideBehindKeyboard(bar: HTMLDivElement) {
  const update = ({ target }: Event) => {
    const { height, scale } = target as VisualViewport;
    bar.style.visibility = document.documentElement.clientHeight - height * scale > KEYBOARD_PIXELS ? 'hidden' : '';
  };
  visualViewport?.addEventListener('resize', update);
  return () => visualViewport?.removeEventListener('resize', update);
}

/** A stack at the bottom of the screen, beside the sidebar if there is one. `theme.css` keeps other things clear of it. */
export function BottomBar({ children }: { children: ReactNode }) {
  return (
    <div ref={publishBarHeight} className="fixed inset-x-0 bottom-0 z-30 lg:left-62 print:hidden">
      <div
        ref={hideBehindKeyboard}
        className="bg-card pr-[env(safe-area-inset-right)] pb-[env(safe-area-inset-bottom)] pl-[env(safe-area-inset-left)] empty:hidden"
      >
        {children}
      </div>
    </div>
  );
}

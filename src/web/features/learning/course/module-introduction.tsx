import { clsx } from 'clsx';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useCallback, useState } from 'react';
import type { Block } from '../../../../common/formatted-text/nodes';
import { getIntroduction } from '../../../../contracts/content/texts';
import { isOnline } from '../../../lib/connection';
import { useCall } from '../../../lib/queries';
import { useStore } from '../../../lib/store';
import { useRemembered } from '../../../lib/remembered';
import { Button } from '../../../ui/button';
import { BlocksView } from '../../../ui/formatted-text/blocks-view';
import { Skeleton } from '../../../ui/states';

/** A taller introduction is folded, so that the lessons stay within reach on a phone. */
const UNFOLDED_PIXELS = 280;

/** The keyboard can reach a link in the folded part, which then shows. */
const FOLDED = 'overflow-clip not-has-focus-visible:max-h-44 not-has-focus-visible:mask-b-from-65%';

function Foldable({ blocks }: { blocks: Block[] }) {
  const [isTall, setTall] = useState(false);
  const [isOpen, setOpen] = useRemembered('introduction', false);
  const measure = useCallback((content: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setTall(content.offsetHeight > UNFOLDED_PIXELS));
    setTall(content.offsetHeight > UNFOLDED_PIXELS);
    observer.observe(content);
    return () => observer.disconnect();
  }, []);

  return (
    <section aria-label="Einleitung">
      {/* eslint-disable-next-line jsx-a11y/no-static-element-interactions -- the keyboard can reach a link below the fold */}
      <div className={clsx(isTall && !isOpen && FOLDED)} onFocus={() => setOpen(true)}>
        <div ref={measure}>
          <BlocksView blocks={blocks} />
        </div>
      </div>
      {isTall && (
        <Button
          variant="quiet"
          icon={isOpen ? ChevronUp : ChevronDown}
          aria-expanded={isOpen}
          className="relative -mb-2 -ml-3.5"
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? 'Weniger anzeigen' : 'Weiterlesen'}
        </Button>
      )}
    </section>
  );
}

export function ModuleIntroduction({ moduleId }: { moduleId: number }) {
  // Not kept, since the module may have opened or closed by her next visit.
  const { data, isError, refetch } = useCall(getIntroduction, { id: moduleId }, { gcTime: 0 });
  const isConnected = useStore(isOnline);
  if (data) return data.text && <Foldable blocks={data.blocks as Block[]} />;
  if (!isError) return <Skeleton className="h-20" />;
  if (!isConnected) return null;
  return (
    <p className="text-compact text-muted">
      Die Einleitung ließ sich nicht laden.{' '}
      <button type="button" className="min-h-11 text-link" onClick={() => void refetch()}>
        Noch einmal laden
      </button>
    </p>
  );
}

import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, useState, type ComponentProps } from 'react';
import { useRemembered } from '../lib/remembered';
import { Button } from './button';

/** Shows only the start of a list until `showRest` is called. Its button then goes, so the first new row is focused. */
export function useFirstFew<T>(name: string, items: T[], initialCount: number) {
  const [showsAll, setShowsAll] = useRemembered(name, false);
  const [cameUnfolded] = useState(showsAll);
  const shown = showsAll ? items : items.slice(0, initialCount);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const firstNew = list.current?.children[initialCount];
    if (!showsAll || cameUnfolded || !(firstNew instanceof HTMLElement)) return;
    firstNew.tabIndex = -1;
    firstNew.focus({ preventScroll: true });
  }, [showsAll, cameUnfolded, initialCount]);
  return { list, shown, showRest: shown.length < items.length ? () => setShowsAll(true) : undefined };
}

export function ShowMore(button: ComponentProps<typeof Button>) {
  return button.onClick && <Button variant="quiet" icon={ChevronDown} className="-mb-2 w-full" {...button} />;
}

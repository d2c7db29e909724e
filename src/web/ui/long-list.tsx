import { useWindowVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useCameBack } from '../lib/remembered';

interface LongListProps<Item> {
  label: string;
  items: Item[];
  keyOf: (item: Item) => number;
  children: (item: Item) => ReactNode;
}

/** Up to this length every row is rendered, so that the browser's search and printing find it. */
const SHORT_LIST = 60;
const ROW_HEIGHT_GUESS = 72;

/** By list. After Back, guessed heights would put other rows at her scroll position. */
const measuredRows = new Map<string, VirtualItem[]>();

/** Draws only the rows near the screen, and scrolls with the page. */
export function LongList<Item>({ label, items, keyOf, children }: LongListProps<Item>) {
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => setTop((list.current?.getBoundingClientRect().top ?? 0) + scrollY), []);

  const virtualizer = useWindowVirtualizer({
    count: items.length,
    estimateSize: () => ROW_HEIGHT_GUESS,
    overscan: items.length <= SHORT_LIST ? SHORT_LIST : 8,
    scrollMargin: top,
    useFlushSync: false,
    initialMeasurementsCache: useCameBack() ? measuredRows.get(label) : undefined,
  });
  useLayoutEffect(() => () => void measuredRows.set(label, virtualizer.takeSnapshot()), [label, virtualizer]);
  const visible = virtualizer.getVirtualItems();

  return (
    <ul
      ref={list}
      aria-label={label}
      style={{ height: virtualizer.getTotalSize(), paddingTop: (visible[0]?.start ?? top) - top }}
      className="[overflow-anchor:none]"
    >
      {visible.map(({ index }) => {
        const item = items[index];
        return (
          item && (
            <li
              key={keyOf(item)}
              ref={virtualizer.measureElement}
              data-index={index}
              aria-setsize={items.length}
              aria-posinset={index + 1}
              className={index > 0 ? 'border-t border-hairline' : undefined}
            >
              {children(item)}
            </li>
          )
        );
      })}
    </ul>
  );
}

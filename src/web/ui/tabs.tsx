import { clsx } from 'clsx';
import { Tabs as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';

interface TabsProps {
  label: string;
  tabs: { id: string; title: string; content: ReactNode }[];
  selected: string;
  /** Fills the parent's height, and lets each panel scroll by itself. */
  fillsParent?: boolean;
  /** They fit into one row on every screen but a phone's, however many they are. */
  wrapsOnPhone?: boolean;
  onSelect?: (id: string) => void;
}

const MAX_TABS_IN_ROW = 4;

/** Tabs that wrap into several rows are drawn as pills, because an underline is only clear in a single row. */
const PILL_CLASSES =
  'max-[87rem]:mb-0 max-[87rem]:rounded-full! max-[87rem]:border-0 max-[87rem]:bg-sunken max-[87rem]:px-3.5 max-[87rem]:text-compact max-[87rem]:aria-selected:bg-ink max-[87rem]:aria-selected:text-page';
const PHONE_PILL_CLASSES =
  'max-sm:mb-0 max-sm:grow max-sm:rounded-full! max-sm:border-0 max-sm:bg-sunken max-sm:px-3 max-sm:text-compact max-sm:aria-selected:bg-ink max-sm:aria-selected:text-page max-xs:px-2 max-xs:text-sm';

/** Every panel stays mounted, so that switching loses nothing that was typed. */
export function Tabs({ label, tabs, selected, fillsParent, wrapsOnPhone, onSelect }: TabsProps) {
  const wraps = !wrapsOnPhone && tabs.length > MAX_TABS_IN_ROW;
  return (
    <Primitive.Root
      value={selected}
      onValueChange={onSelect}
      className={clsx('flex flex-col', fillsParent ? 'h-full' : 'gap-5')}
    >
      <Primitive.List
        aria-label={label}
        className={clsx(
          'flex flex-wrap gap-x-4 border-b border-hairline sm:gap-x-6',
          wraps && 'max-[87rem]:gap-2! max-[87rem]:border-0 min-[87rem]:gap-x-4!',
          wrapsOnPhone && 'max-sm:gap-1.5! max-sm:border-0',
        )}
      >
        {tabs.map(({ id, title }) => (
          <Primitive.Trigger
            key={id}
            value={id}
            className={clsx(
              '-mb-px min-h-11 border-b-2 border-transparent font-semibold text-muted hover:text-ink focus-visible:rounded-md focus-visible:outline-offset-4 aria-selected:border-accent aria-selected:text-ink',
              wraps && PILL_CLASSES,
              wrapsOnPhone && [PHONE_PILL_CLASSES, tabs.length % 2 === 0 && 'max-sm:basis-2/5'],
            )}
          >
            {title}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map(({ id, content }) => (
        <Primitive.Content
          key={id}
          value={id}
          forceMount
          hidden={id !== selected}
          tabIndex={-1}
          className={clsx(fillsParent && 'min-h-0 grow overflow-y-auto')}
        >
          {content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}

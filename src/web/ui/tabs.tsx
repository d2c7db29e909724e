import { clsx } from 'clsx';
import { Tabs as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';

interface TabsProps {
  label: string;
  tabs: { id: string; title: string; content: ReactNode }[];
  selected: string;
  /** Takes the height of its parent, and each panel scrolls by itself. */
  filling?: boolean;
  onSelect?: (id: string) => void;
}

/** Every panel stays mounted, so that switching loses nothing that was typed. */
export function Tabs({ label, tabs, selected, filling, onSelect }: TabsProps) {
  return (
    <Primitive.Root
      value={selected}
      onValueChange={onSelect}
      className={clsx('flex flex-col', filling ? 'h-full' : 'gap-5')}
    >
      <Primitive.List aria-label={label} className="flex flex-wrap gap-x-4 border-b border-hairline sm:gap-x-6">
        {tabs.map(({ id, title }) => (
          <Primitive.Trigger
            key={id}
            value={id}
            className="-mb-px min-h-11 border-b-2 border-transparent font-semibold text-muted hover:text-ink focus-visible:rounded-md focus-visible:outline-offset-4 aria-selected:border-accent aria-selected:text-ink"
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
          className={clsx(filling && 'min-h-0 grow overflow-y-auto')}
        >
          {content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}

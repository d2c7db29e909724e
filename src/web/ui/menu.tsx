import { clsx } from 'clsx';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef } from 'react';
import { Button } from './button';

interface MenuItem {
  label: string;
  icon: LucideIcon;
  destructive?: boolean;
  onSelect: () => void;
}

/** A "…" button that holds rare and destructive actions. Without any it is absent. */
export function Menu({ label = 'Weitere Aktionen', items }: { label?: string; items: (MenuItem | false)[] }) {
  const trigger = useRef<HTMLButtonElement>(null);
  const chosen = useRef<MenuItem>(undefined);
  const offered = items.filter((item) => item !== false);
  if (offered.length === 0) return null;

  // An action runs once the button has the focus again, so that a dialog which it opens gives the focus back there.
  function runChosen(): void {
    const item = chosen.current;
    chosen.current = undefined;
    if (!item) return;
    trigger.current?.focus();
    item.onSelect();
  }

  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button ref={trigger} icon={Ellipsis} aria-label={label} title={label} className="w-11 shrink-0 px-0!" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={6}
        collisionPadding={8}
        loop
        className="z-30 min-w-52 rounded-control border border-hairline bg-card p-1.5 shadow-float"
        onCloseAutoFocus={runChosen}
      >
        {offered.map((item) => (
          <DropdownMenu.Item
            key={item.label}
            className={clsx(
              'flex min-h-11 cursor-pointer items-center gap-3 rounded-md px-3 font-medium -outline-offset-2',
              item.destructive ? 'text-danger data-highlighted:bg-danger-tint' : 'data-highlighted:bg-sunken',
            )}
            onSelect={() => (chosen.current = item)}
          >
            <item.icon size={18} />
            {item.label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

import type { ReactNode } from 'react';

interface ControlSelectProps {
  label: string;
  value: number;
  options: { value: number; text: string }[];
  onChange: (value: number) => void;
  /** Shown in place of the chosen option's text. */
  children?: ReactNode;
}

/** Stops key events at the select, because the player's shortcuts would take over the arrows and the space bar. */
function shieldFromShortcuts(select: HTMLSelectElement) {
  const stopAtSelect = (event: KeyboardEvent) => {
    if (event.key !== 'Tab') event.stopPropagation();
  };
  select.addEventListener('keydown', stopAtSelect);
  return () => select.removeEventListener('keydown', stopAtSelect);
}

/** Uses a native select, which a phone opens at a usable size even over a small video. */
export function ControlSelect({ label, value, options, onChange, children }: ControlSelectProps) {
  return (
    <span className="relative grid h-11 min-w-11 shrink-0 place-items-center rounded-lg px-1 text-sm font-semibold text-white hover:bg-white/15 has-focus-visible:outline-2 has-focus-visible:-outline-offset-2">
      <span aria-hidden className="flex items-center gap-1">
        {children ?? options.find((option) => option.value === value)?.text}
      </span>
      <select
        ref={shieldFromShortcuts}
        aria-label={label}
        title={label}
        value={value}
        className="absolute inset-0 size-full cursor-pointer bg-card text-base text-ink opacity-0"
        onChange={({ target }) => onChange(Number(target.value))}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.text}
          </option>
        ))}
      </select>
    </span>
  );
}

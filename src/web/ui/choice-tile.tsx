import type { ComponentProps } from 'react';

/** A radio button that looks like a key, such as a step of a scale or a time of day. */
export function ChoiceTile({ children, ...input }: ComponentProps<'input'>) {
  return (
    <label className="relative grid min-h-11 place-items-center rounded-control border border-field bg-card font-semibold transition hover:bg-sunken has-checked:border-done has-checked:bg-done has-checked:text-on-fill has-disabled:border-hairline has-disabled:bg-transparent has-disabled:text-muted/60">
      <input
        type="radio"
        className="absolute inset-0 size-full appearance-none rounded-control enabled:cursor-pointer"
        {...input}
      />
      {children}
    </label>
  );
}

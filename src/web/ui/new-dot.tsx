import { clsx } from 'clsx';

interface NewDotProps {
  /** What a screen reader says in its place. */
  word?: string;
  className?: string;
}

/** Marks something that she has not seen. Put it after the name of that thing, so that it is read in that order. */
export function NewDot({ word = 'neu', className }: NewDotProps) {
  return (
    <span
      data-new
      className={clsx('inline-block size-2.5 shrink-0 rounded-full bg-accent forced-color-adjust-none', className)}
    >
      <span className="sr-only"> ({word})</span>
    </span>
  );
}

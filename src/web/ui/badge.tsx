import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const tones = {
  neutral: 'bg-sunken text-muted',
  accent: 'bg-accent-tint text-accent',
  done: 'bg-done-tint text-done',
  warning: 'bg-warning-tint text-warning',
  danger: 'bg-danger-tint text-danger',
};

export function Badge({ tone = 'neutral', children }: { tone?: keyof typeof tones; children: ReactNode }) {
  return (
    <span
      className={clsx(
        'inline-block max-w-full shrink-0 truncate rounded-full px-2.5 py-0.5 align-middle font-sans text-tiny font-semibold',
        tones[tone],
      )}
    >
      {children}
    </span>
  );
}

import { formatSecond } from '../lib/formats';

export function TimeChip({ seconds }: { seconds: number }) {
  return (
    <span className="inline-block min-w-11 shrink-0 rounded-full bg-accent-tint px-2 py-1 text-center text-tiny leading-4 font-semibold text-accent tabular-nums">
      {formatSecond(seconds)}
    </span>
  );
}

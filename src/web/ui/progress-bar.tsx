import { clsx } from 'clsx';

interface ProgressBarProps {
  percent: number;
  label: string;
  tone?: 'accent' | 'done';
  thin?: boolean;
}

export function ProgressBar({ percent, label, tone = 'accent', thin }: ProgressBarProps) {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.floor(percent)}
      className={clsx('w-full overflow-hidden rounded-full bg-hairline', thin ? 'h-1.5' : 'h-2')}
    >
      <div
        className={clsx(
          'h-full rounded-full transition-[width] duration-500',
          tone === 'done' ? 'bg-done' : 'bg-accent',
        )}
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}

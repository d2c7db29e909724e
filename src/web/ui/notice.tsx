import { clsx } from 'clsx';
import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const tones = {
  info: { icon: Info, classes: 'bg-sunken text-ink' },
  done: { icon: CircleCheck, classes: 'bg-done-tint text-done' },
  warning: { icon: TriangleAlert, classes: 'bg-warning-tint text-warning' },
};

interface NoticeProps {
  tone?: keyof typeof tones;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', className, children }: NoticeProps) {
  const { icon: Icon, classes } = tones[tone];
  return (
    <div className={clsx('flex gap-2.5 rounded-control px-4 py-3 text-compact', classes, className)}>
      <Icon size={18} className="mt-0.5" />
      <div className="min-w-0 [&_a]:font-semibold [&_a]:underline">{children}</div>
    </div>
  );
}

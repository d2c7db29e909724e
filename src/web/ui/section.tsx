import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  lead?: ReactNode;
  aside?: ReactNode;
  /** A button beside the heading. */
  action?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
}

/** A card with a heading. */
export function Section({ title, lead, aside, action, id, className, children }: SectionProps) {
  const headingId = useId();
  return (
    <section id={id} aria-labelledby={headingId} className={clsx('min-w-0 scroll-mt-4 card p-5 sm:p-6', className)}>
      <div className="mb-4">
        <div className={clsx('flex justify-between', action ? 'items-center' : 'flex-wrap items-baseline gap-x-4')}>
          <h2 id={headingId} className="text-xl">
            {title}
          </h2>
          {aside && <div className="text-sm text-muted">{aside}</div>}
          {action}
        </div>
        {lead && <p className="mt-1 text-compact text-muted">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

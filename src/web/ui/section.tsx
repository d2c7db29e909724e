import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  lead?: ReactNode;
  aside?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
}

/** A card with a heading. */
export function Section({ title, lead, aside, id, className, children }: SectionProps) {
  const headingId = useId();
  return (
    <section id={id} aria-labelledby={headingId} className={clsx('min-w-0 scroll-mt-4 card p-5 sm:p-6', className)}>
      <div className="mb-4">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4">
          <h2 id={headingId} className="text-xl">
            {title}
          </h2>
          {aside && <div className="text-sm text-muted">{aside}</div>}
        </div>
        {lead && <p className="mt-1 text-compact text-muted">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

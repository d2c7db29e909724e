import type { ReactNode } from 'react';

interface InfoCardProps {
  eyebrow: string;
  title: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function InfoCard({ eyebrow, title, actions, children }: InfoCardProps) {
  return (
    <section aria-label={eyebrow} className="flex min-w-0 flex-col gap-1.5 card p-5 max-xs:px-4">
      <p className="eyebrow">{eyebrow}</p>
      <h2 className="text-xl leading-tight max-xs:text-lg">{title}</h2>
      <div className="flex flex-col gap-1 text-sm whitespace-pre-line text-muted">{children}</div>
      <div className="mt-auto flex flex-wrap gap-2 pt-2 empty:hidden max-sm:*:grow">{actions}</div>
    </section>
  );
}

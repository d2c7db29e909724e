import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useAcademyName } from '../lib/site';

export function useDocumentTitle(title: string): void {
  const academy = useAcademyName();
  useEffect(() => {
    document.title = `${title} · ${academy}`;
  }, [title, academy]);
}

interface PageProps {
  title: string;
  /** For the browser's tab, where the heading would be too personal or too long. */
  tabTitle?: string;
  eyebrow?: string;
  lead?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, tabTitle = title, eyebrow, lead, back, actions, narrow, children }: PageProps) {
  useDocumentTitle(tabTitle);
  return (
    <div className={clsx('flex flex-col gap-4 sm:gap-5', narrow && 'max-w-3xl')}>
      <div>
        {back && (
          <Link to={back.to} className="-mt-3 inline-flex min-h-11 items-center gap-1.5 text-muted hover:text-ink">
            <ArrowLeft size={18} />
            {back.label}
          </Link>
        )}
        <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
          <div className="max-w-full min-w-0">
            {eyebrow && <p className="mb-1 eyebrow">{eyebrow}</p>}
            <h1 className="text-[1.75rem] leading-tight sm:text-4xl sm:leading-tight">{title}</h1>
          </div>
          {actions && <div className="flex flex-wrap gap-2.5">{actions}</div>}
        </div>
        {lead !== undefined && (
          <div className="mt-1.5 max-w-3xl whitespace-pre-line text-muted sm:text-[1.0625rem]">{lead}</div>
        )}
      </div>
      {children}
    </div>
  );
}

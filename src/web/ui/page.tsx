import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useDocumentTitle } from '../lib/document-title';
import { GOING_BACK } from '../lib/remembered';
import { Poster } from './poster';

interface PageProps {
  title: string;
  /** Replaces `title` in the browser's tab, where the heading would be too personal or too long. */
  tabTitle?: string;
  /** The address of a picture above the title. */
  cover?: string;
  eyebrow?: string;
  lead?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** An action that stays beside the title even on a phone. */
  smallAction?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

/** Moves the actions below the lead where they do not fit: always on a phone, and on a tablet if there are three. */
const ACTIONS_BELOW_LEAD = clsx(
  'max-sm:order-last max-sm:mt-3 max-sm:w-full max-sm:*:grow',
  'max-xl:has-[>:nth-child(3)]:order-last max-xl:has-[>:nth-child(3)]:mt-3 max-xl:has-[>:nth-child(3)]:w-full',
);

export function BackLink({ to, label }: { to: string; label: string }) {
  return (
    <Link
      to={to}
      state={GOING_BACK}
      className="-mt-3 inline-flex min-h-11 items-center gap-1.5 text-muted hover:text-ink print:hidden"
    >
      <ArrowLeft size={18} />
      {label}
    </Link>
  );
}

export function Page({
  title,
  tabTitle = title,
  cover,
  eyebrow,
  lead,
  back,
  actions,
  smallAction,
  narrow,
  children,
}: PageProps) {
  useDocumentTitle(tabTitle);
  return (
    <div className={clsx('flex flex-col gap-4 sm:gap-5', narrow && 'max-w-3xl')}>
      <div>
        {back && <BackLink {...back} />}
        {cover && (
          <div className="relative mb-4 h-32 overflow-hidden rounded-card sm:mb-5 sm:h-52">
            <Poster url={cover} seed={0} loading="eager" />
          </div>
        )}
        <div className="flex flex-wrap items-end justify-between gap-x-2 sm:gap-x-6">
          <div className={clsx('max-w-full min-w-0', smallAction && 'grow basis-[min-content]')}>
            {eyebrow && <p className="mb-1 eyebrow">{eyebrow}</p>}
            <h1 className="text-[1.75rem] leading-tight max-xs:text-2xl sm:text-4xl sm:leading-tight">{title}</h1>
          </div>
          {smallAction}
          {actions && <div className={clsx('flex flex-wrap gap-2.5', ACTIONS_BELOW_LEAD)}>{actions}</div>}
          {lead !== undefined && (
            <div className="mt-1.5 w-full whitespace-pre-line text-muted sm:text-[1.0625rem]">
              <div className="max-w-3xl">{lead}</div>
            </div>
          )}
        </div>
      </div>
      {children}
    </div>
  );
}

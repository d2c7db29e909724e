import type { UseQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { CloudOff, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOutage } from '../lib/api-error';
import { isOnline } from '../lib/connection';
import { messageOf } from '../lib/messages';
import { useStore } from '../lib/store';
import { Button } from './button';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
  /** Leaves out the card frame, for use inside a card. */
  bare?: boolean;
}

export function EmptyState({ icon: Icon, title, children, action, bare }: EmptyProps) {
  return (
    <div className={clsx('flex flex-col items-center px-5 py-10 text-center', !bare && 'card')}>
      <span className="mb-4 grid size-14 place-items-center rounded-full bg-sunken text-accent">
        <Icon size={26} />
      </span>
      <p className="max-w-md font-serif text-xl">{title}</p>
      {children && <p className="mt-1.5 max-w-md text-muted">{children}</p>}
      {action && <div className="mt-5">{action}</div>}
    </div>
  );
}

export function FailedQuery({ query, whenOffline }: { query: UseQueryResult; whenOffline?: string }) {
  // No fault, and nothing to do: the notice at the top says why, and it loads by itself later.
  if (!useStore(isOnline) && isOutage(query.error))
    return (
      <p className="flex justify-center gap-2 px-2 py-6 text-compact text-muted">
        <CloudOff size={18} className="mt-0.5" />
        {whenOffline ?? 'Mehr siehst du hier, sobald du wieder Verbindung hast.'}
      </p>
    );
  const retry = (
    <Button icon={RotateCw} pending={query.isFetching} onClick={() => void query.refetch()}>
      Noch einmal versuchen
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title="Das ließ sich nicht laden" action={retry}>
        {messageOf(query.error)}
      </EmptyState>
    </div>
  );
}

export function Skeleton({ className }: { className: string }) {
  return <div aria-hidden data-skeleton className={clsx('animate-pulse rounded-card bg-sunken', className)} />;
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Shown while the query is loading. */
  placeholder?: ReactNode;
  /** Says what is missing while there is no connection. */
  whenOffline?: string;
  children: (data: Data) => ReactNode;
}

/** Renders a query's data, placeholder or failure. Loaded data stays on screen when a later refetch fails. */
export function Loaded<Data>({
  query,
  placeholder = <Skeleton className="h-96" />,
  whenOffline,
  children,
}: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  return query.isError ? <FailedQuery query={query} whenOffline={whenOffline} /> : placeholder;
}

import type { ReactNode } from 'react';
import { useCoach } from '../lib/coach';
import { Avatar } from './avatar';

/** Her initials stand in for a missing portrait. Her name must be shown beside it. */
export function CoachPortrait({ large }: { large?: boolean }) {
  const { name, portrait = '' } = useCoach();
  return <Avatar person={{ firstname: name, lastname: '', username: name }} url={portrait} large={large} />;
}

/** The coach's portrait and name. `children` follow the name, such as the time of a reply. */
export function CoachChip({ children }: { children?: ReactNode }) {
  return (
    <span className="flex min-w-0 items-center gap-3">
      <CoachPortrait />
      <span className="min-w-0 text-sm text-muted">
        <span className="font-semibold text-ink">{useCoach().name}</span>
        {children && <> · {children}</>}
      </span>
    </span>
  );
}

import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { NewDot } from './new-dot';

interface LinkCardProps {
  to: string;
  picture: ReactNode;
  title: string;
  note: string;
  isNew: boolean;
}

/** A flat card that leads to another page. */
export function LinkCard({ to, picture, title, note, isNew }: LinkCardProps) {
  return (
    <Link to={to} className="flex min-w-0 items-center gap-3.5 card px-4 py-3 transition hover:border-outline sm:p-5">
      <span className="relative grid size-11 shrink-0 place-items-center overflow-hidden rounded-full bg-done-tint text-done">
        {picture}
      </span>
      <div className="min-w-0 grow">
        <h2 className="text-lg max-xs:text-base sm:text-xl">
          {title}
          {isNew && <NewDot className="ml-2 align-middle" />}
        </h2>
        <p className="text-sm text-muted">{note}</p>
      </div>
      <ChevronRight size={20} className="text-muted" />
    </Link>
  );
}

import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export interface HomeRowProps {
  picture: ReactNode;
  title: ReactNode;
  note: ReactNode;
  to?: string;
  /** For a link that only opens a popup over this page. */
  replace?: boolean;
}

export function HomeRow({ picture, title, note, to, replace }: HomeRowProps) {
  return (
    <li className="relative flex items-center gap-3 py-3 outline-accent has-focus-visible:outline-2">
      {picture}
      <div className="min-w-0 grow leading-snug">
        {to ? (
          <Link to={to} replace={replace} className="stretched outline-none hover:underline">
            {title}
          </Link>
        ) : (
          title
        )}{' '}
        <p className="line-clamp-3 text-sm text-muted">{note}</p>
      </div>
      {to && <ChevronRight size={20} className="shrink-0" />}
    </li>
  );
}

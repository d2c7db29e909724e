import { NavLink } from 'react-router';
import { NewDot } from './new-dot';

/** Looks like `Tabs`, but each tab links to a page of its own. */
export function LinkTabs({ label, links }: { label: string; links: { to: string; title: string; isNew?: boolean }[] }) {
  return (
    <nav aria-label={label} className="flex gap-x-7 border-b border-hairline max-xs:gap-x-4">
      {links.map(({ to, title, isNew }) => (
        <NavLink
          key={to}
          to={to}
          className="-mb-px flex min-h-11 min-w-11 items-center justify-center border-b-2 border-transparent font-semibold text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {title}
          {isNew && <NewDot className="ml-2" />}
        </NavLink>
      ))}
    </nav>
  );
}

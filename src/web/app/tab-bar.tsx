import type { MouseEvent } from 'react';
import { Link, useLocation } from 'react-router';
import { useNews } from '../lib/news';
import { GOING_BACK } from '../lib/remembered';
import { NewDot } from '../ui/new-dot';
import { isCurrent } from './menu-items';
import { useTabs } from './tab-items';

function scrollToTop(event: MouseEvent): void {
  event.preventDefault();
  scrollTo({ top: 0, behavior: matchMedia('(prefers-reduced-motion)').matches ? 'auto' : 'smooth' });
}

/** A tab leads back to its first page, and from there to that page's top. */
export function TabBar() {
  const { pathname } = useLocation();
  const news = useNews();
  return (
    <nav aria-label="Bereiche" className="flex justify-center border-t border-hairline select-none">
      {useTabs().map((tab) => (
        <Link
          key={tab.paths[0]}
          to={tab.paths[0]}
          state={isCurrent(tab, pathname) ? GOING_BACK : undefined}
          aria-current={isCurrent(tab, pathname) ? 'page' : undefined}
          onClick={pathname === tab.paths[0] ? scrollToTop : undefined}
          className="relative flex h-14 max-w-40 min-w-0 flex-1 flex-col items-center justify-center gap-0.5 rounded-control text-xs text-muted -outline-offset-2! aria-[current]:font-semibold aria-[current]:text-accent aria-[current]:*:stroke-[2.25] short:h-11 short:flex-row short:gap-2 short:text-sm"
        >
          <tab.icon size={24} />
          <span className="max-w-full truncate">{tab.label}</span>
          {tab.news?.some((kind) => news[kind]) && (
            <NewDot
              word={tab.news.includes('inbox') ? 'offen' : undefined}
              className="absolute top-1.5 left-1/2 ml-1.5 ring-2 ring-card short:static short:ml-0"
            />
          )}
        </Link>
      ))}
    </nav>
  );
}

import { ChevronDown } from 'lucide-react';
import { Suspense } from 'react';
import { Outlet } from 'react-router';
import { usePublicLinks, useSiteRefresh } from '../lib/site';
import { Landscape } from '../ui/landscape';
import { Logo } from '../ui/logo';
import { PublicLinks } from './public-links';

function LinksOnPhone() {
  if (usePublicLinks().length === 0) return null;
  return (
    <details className="group lg:hidden">
      <summary className="flex min-h-11 list-none items-center gap-1 font-medium">
        Mehr
        <ChevronDown size={18} className="transition group-open:rotate-180" />
      </summary>
      <PublicLinks
        label="Mehr von uns"
        className="absolute inset-x-0 top-full z-10 flex-col bg-nav px-4 pb-3 text-base!"
      />
    </details>
  );
}

export function GuestLayout() {
  useSiteRefresh();
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="relative flex h-14 shrink-0 items-center justify-between bg-nav px-4 text-on-nav lg:h-18 lg:px-10">
        <Logo />
        <PublicLinks label="Mehr von uns" className="max-lg:hidden" />
        <LinksOnPhone />
      </header>
      <main className="flex grow flex-col items-center p-4 md:justify-center md:py-10">
        <div className="grid w-full max-w-4xl overflow-hidden card md:min-h-132 md:grid-cols-[5fr_6fr]">
          <div className="relative h-32 md:h-auto">
            <Landscape seed={5} className="absolute size-full" />
          </div>
          <div className="min-w-0 self-center p-5 pb-6 max-md:min-h-108 sm:p-10">
            <Suspense>
              <Outlet />
            </Suspense>
          </div>
        </div>
      </main>
      <footer className="px-4 pb-5 text-muted">
        <PublicLinks label="Fußzeile" className="justify-center" />
      </footer>
    </div>
  );
}

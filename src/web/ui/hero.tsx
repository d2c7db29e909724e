import { Play, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Poster } from './poster';

interface HeroProps {
  seed: number;
  poster?: string;
  eyebrow?: string;
  title: string;
  playerPath?: string;
  /** On the link to `playerPath`. */
  icon?: LucideIcon;
  children: ReactNode;
}

/** A large card with a picture beside a heading, for a page's main subject. */
export function Hero({ seed, poster, eyebrow, title, playerPath, icon: Icon = Play, children }: HeroProps) {
  return (
    <section className="grid overflow-hidden card md:grid-cols-[2fr_3fr]">
      <div className="relative h-40 md:h-auto md:min-h-59">
        <Poster url={poster} seed={seed} />
        {playerPath && (
          // Hidden from the keyboard and screen readers, because the button below has the same target.
          <Link to={playerPath} aria-hidden tabIndex={-1} className="group absolute inset-0 grid place-items-center">
            <span className="grid size-16 place-items-center rounded-full bg-card text-accent transition group-hover:scale-105">
              <Icon size={26} className={Icon === Play ? 'ml-0.5' : undefined} />
            </span>
          </Link>
        )}
      </div>
      <div className="flex min-w-0 flex-col justify-center gap-2 p-5 md:px-8">
        {eyebrow && <p className="eyebrow">{eyebrow}</p>}
        <h2 className="text-[1.375rem] leading-tight md:text-[1.75rem]">{title}</h2>
        {children}
      </div>
    </section>
  );
}

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Poster } from './poster';

interface HeroProps {
  seed: number;
  poster?: string;
  eyebrow?: string;
  title: string;
  playerPath?: string;
  children: ReactNode;
}

/** A large card with a picture beside a heading, for a page's main subject. */
export function Hero({ seed, poster, eyebrow, title, playerPath, children }: HeroProps) {
  return (
    <section className="grid overflow-hidden card md:grid-cols-[2fr_3fr]">
      <div className="relative h-32 sm:h-40 md:h-auto md:min-h-59">
        <Poster url={poster} seed={seed} />
        {playerPath && (
          // Hidden from the keyboard and screen readers, because the button below has the same target.
          <Link to={playerPath} aria-hidden tabIndex={-1} className="absolute inset-0" />
        )}
      </div>
      <div className="flex min-w-0 flex-col justify-center gap-2 p-4 sm:p-5 md:px-8">
        {eyebrow && <p className="eyebrow">{eyebrow}</p>}
        <h2 className="text-[1.375rem] leading-tight md:text-[1.75rem]">{title}</h2>
        {children}
      </div>
    </section>
  );
}

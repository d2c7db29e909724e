import { useId } from 'react';
import { useUser } from '../../../lib/session';
import { ModuleGrid } from './module-blocks';

export function BonusBlocks() {
  const { bonus } = useUser();
  const headingId = useId();
  if (!bonus) return null;
  return (
    <section aria-labelledby={headingId} className="mt-3">
      <h2 id={headingId} className="text-2xl">
        Dein Bonus
      </h2>
      <p className="mt-1 mb-4 text-muted">Schau hinein, wann du magst. Hier gibt es keine Reihenfolge.</p>
      <ModuleGrid label="Bonusmodule" modules={bonus.modules} />
    </section>
  );
}

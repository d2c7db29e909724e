import { ArrowRight, PartyPopper } from 'lucide-react';
import type { Module } from '../../../contracts/catalog';
import { pathTo } from '../../../contracts/paths';
import { moduleState, nextStep } from '../../lib/course';
import { useUser } from '../../lib/session';
import { ButtonLink } from '../../ui/button';

/** Leads on from a module in which nothing is left to do. */
export function ModuleFinished({ module }: { module: Module }) {
  const user = useUser();
  if (moduleState(user, module) !== 'done') return null;
  const next = nextStep(user)?.module;
  return (
    <div className="flex flex-col gap-3 rounded-card bg-done-tint p-5 sm:flex-row sm:items-center sm:justify-between">
      <p className="flex items-center gap-3 font-serif text-lg text-done">
        <PartyPopper size={24} />
        {next ? 'Dieses Modul hast du geschafft.' : 'Du hast alle Videos abgeschlossen.'}
      </p>
      {next && (
        <ButtonLink to={pathTo.moduleVideos(next.id)} variant="filled" icon={ArrowRight}>
          Weiter mit Modul {next.number}
        </ButtonLink>
      )}
    </div>
  );
}

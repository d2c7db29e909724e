import { useSearchParams } from 'react-router';
import type { Module, Pack } from '../../../../contracts/content/content';
import type { Programme } from '../../../../contracts/content/programmes';
import { programmeNamedBy } from '../programmes/programme-links';
import { modulesWithBonus } from './sharing';

/** What is selected: nothing (`overview`), a package (`single`), or a package and one of its modules (`videos`). */
type Mode = 'overview' | 'single' | 'videos';

/** Keeps the selected programme, package and module in the URL, so that they survive a reload. */
export function useSelection(programmes: Programme[], packages: Pack[]) {
  const [params, setParams] = useSearchParams();
  const moduleIn = (each: Pack | undefined) =>
    each && modulesWithBonus(each).find(({ id }) => String(id) === params.get('modul'));
  const pack = packages.find(({ id }) => String(id) === params.get('paket')) ?? packages.find(moduleIn);
  const module = moduleIn(pack);
  const programme = programmeNamedBy(pack ? String(pack.programmeId) : params.get('programm'), programmes);
  const mode: Mode = module ? 'videos' : pack ? 'single' : 'overview';

  const openProgramme = ({ id }: Programme) => setParams({ programm: String(id) });

  function select(chosenPack?: Pack, chosenModule?: Module): void {
    setParams({
      ...(!chosenPack && programme && programmes.length > 1 && { programm: String(programme.id) }),
      ...(chosenPack && { paket: String(chosenPack.id) }),
      ...(chosenModule && { modul: String(chosenModule.id) }),
    });
  }

  return { mode, programme, pack, module, select, openProgramme };
}

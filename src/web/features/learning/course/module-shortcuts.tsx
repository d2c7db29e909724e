import { pathTo } from '../../../../common/paths';
import { nextStep } from '../../../lib/course';
import { useUnseen } from '../../../lib/news';
import { useUser } from '../../../lib/session';
import { modulePlace } from '../../../lib/titles';
import { LinkCard } from '../../../ui/link-card';
import { Poster } from '../../../ui/poster';

/** A phone shows this many modules without scrolling. */
const IN_SIGHT = 2;
const MOST_NEW = 2;

/** Leads to her current module and to new ones, which after some weeks lie far down the list. */
export function ModuleShortcuts() {
  const user = useUser();
  const current = nextStep(user)?.module;
  const newIds = useUnseen('module').map(({ id }) => id);
  const below = [...user.pack.modules, ...(user.bonus?.modules ?? [])].slice(IN_SIGHT);
  const shown = [
    ...below.filter((module) => module === current),
    ...below.filter((module) => module !== current && newIds.includes(module.id)).slice(0, MOST_NEW),
  ];
  return shown.map((module) => (
    <LinkCard
      key={module.id}
      to={pathTo.moduleVideos(module.id)}
      picture={<Poster url={module.cover} seed={module.id} />}
      title={`${module === current ? 'Weiter mit' : 'Neu für dich:'} ${modulePlace(module)}`}
      note={module === current ? 'Hier stehst du gerade' : module.name}
      isNew={newIds.includes(module.id)}
    />
  ));
}

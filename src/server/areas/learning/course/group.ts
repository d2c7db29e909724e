import type { ProgrammeView } from '../../../../contracts/learning/session';
import type { Catalog } from '../../content/catalog/catalog';
import type { Access } from '../../membership/access';

/** Its link is hers whatever her package includes, since the coach has set it for just these people. */
export function presentGroup({ groups }: Catalog, { groupId, barrier }: Access): ProgrammeView['group'] {
  const group = groups.find(({ id }) => id === groupId);
  return group && { name: group.name, communityUrl: !barrier || barrier === 'not-started' ? group.communityUrl : '' };
}

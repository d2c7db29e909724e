import type { ProgrammeView } from '../../../../contracts/learning/session';
import type { Catalog } from '../../content/catalog/catalog';
import { inProgramme, type Access, type Membership } from '../../membership/access';
import { bestState, countingGrants } from '../../membership/grants';
import { termOf } from '../../membership/term';

/** Its link is hers whatever her package includes, since the coach has set it for just these people. */
export function presentGroup({ groups }: Catalog, { groupId, barrier }: Access): ProgrammeView['group'] {
  const group = groups.find(({ id }) => id === groupId);
  return group && { name: group.name, communityUrl: !barrier || barrier === 'not-started' ? group.communityUrl : '' };
}

export function presentComingGroup({ groups }: Catalog, member: Membership): ProgrammeView['comingGroup'] {
  if (member.barrier) return undefined;
  for (const enrolment of inProgramme(member.enrolments, member.programmeId)) {
    const group = groups.find(({ id }) => id === enrolment.group_id);
    if (!group || group.id === member.groupId || bestState(countingGrants(enrolment.grants)) !== 'good') continue;
    const { start } = termOf(enrolment, member.today);
    if (start > member.today) return { name: group.name, communityUrl: group.communityUrl, start };
  }
  return undefined;
}

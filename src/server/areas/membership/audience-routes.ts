import { countAudience } from '../../../contracts/membership/audience';
import { route, type Route } from '../../platform/http/route';
import { isAdministrator } from '../../platform/roles';
import type { Services } from '../../platform/services';
import { membersInPieces } from './activity';
import { accessesOf, isInAudience, isNamedBy, waitsForGroup } from './audience';

export const audienceRoutes = ({ db, clock }: Services): Route[] => [
  route(countAudience, async ({ input }) => {
    const counts = { people: 0, waiting: 0 };
    for await (const members of membersInPieces(db, clock())) {
      for (const member of members.filter((each) => !isAdministrator(each))) {
        if (isInAudience(member, input)) counts.people += 1;
        else if (
          waitsForGroup(member, input.groups) ||
          accessesOf(member).some((each) => each.barrier === 'not-started' && isNamedBy(input, each))
        )
          counts.waiting += 1;
      }
    }
    return counts;
  }),
];

import { audienceNames } from '../../../../common/audience-names';
import type { Audience } from '../../../../contracts/membership/audience';
import { invalid } from '../../../platform/errors';
import type { Catalog } from './catalog';

/** Without repetitions, and without what has been deleted since the form was opened. */
export function tidyAudience({ programmes, packages, groups }: Catalog, wanted: Audience): Audience {
  const known = (all: { id: number }[], ids: number[]) => all.map(({ id }) => id).filter((id) => ids.includes(id));
  return {
    programmes: known(programmes, wanted.programmes),
    packages: known(
      packages.map(({ details }) => details),
      wanted.packages,
    ),
    groups: known(groups, wanted.groups),
  };
}

/** Like `tidyAudience`, but refuses one that names nothing. */
export function checkedAudience(catalog: Catalog, wanted: Audience, field = 'audience'): Audience {
  const audience = tidyAudience(catalog, wanted);
  if (Object.values(audience).every((ids) => ids.length === 0)) throw invalid({ [field]: 'no-audience' });
  return audience;
}

export const describeAudience = ({ programmes, packages, groups }: Catalog, audience: Audience): string =>
  audienceNames({ programmes, packages: packages.map(({ details }) => details), groups }, audience).join(', ');

import { audienceNames } from '../../common/audience-names';
import { listProgrammes } from '../../contracts/content/programmes';
import type { Audience } from '../../contracts/membership/audience';
import { listGroups } from '../../contracts/membership/groups';
import { formatList } from './formats';
import { useCall } from './queries';

export const NOBODY: Audience = { programmes: [], packages: [], groups: [] };

export const isNobody = (audience: Audience): boolean => Object.values(audience).every((ids) => ids.length === 0);

/** What the coach can make an audience of. `choices` is absent until it has loaded. */
export function useAudienceChoices() {
  const queries = [
    useCall(listProgrammes, undefined, { silent: true }),
    useCall(listGroups, undefined, { silent: true }),
  ] as const;
  const [{ data: programmes }, { data: groups }] = queries;
  const choices = programmes && groups && { programmes, groups, packages: programmes.flatMap((each) => each.packages) };
  const hasProgrammesOrGroups = choices !== undefined && (choices.programmes.length > 1 || choices.groups.length > 0);
  return {
    choices,
    failed: queries.find(({ data, isError }) => isError && !data),
    hasProgrammesOrGroups,
    /** Without this, every customer has the same calls and recordings, and no screen speaks of audiences. */
    hasSeveralAudiences: hasProgrammesOrGroups || Boolean(choices?.packages.some(({ includes }) => !includes.calls)),
    /** "Paket „Elite“ und Gruppe „Januar“". Without an audience, the packages that include calls. */
    describe: (audience?: Audience): string => {
      if (!choices) return '…';
      const packages = choices.packages.filter(({ includes }) => includes.calls).map(({ id }) => id);
      return formatList(audienceNames(choices, audience ?? { ...NOBODY, packages })) || 'niemanden';
    },
  };
}

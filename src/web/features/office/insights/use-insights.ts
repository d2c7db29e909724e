import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useLocation, useSearchParams } from 'react-router';
import { limits } from '../../../../common/limits';
import { PROGRAMME_PARAMETER } from '../../../../common/paths';
import { getInsights } from '../../../../contracts/office/insights';
import { api } from '../../../lib/api';
import { linkToPeople, type People } from '../../../lib/people';
import { keyOf } from '../../../lib/queries';

const PARAMETERS = { programme: PROGRAMME_PARAMETER, group: 'gruppe', period: 'zeitraum', video: 'video' };
type Choice = Record<keyof typeof PARAMETERS, string | undefined>;

/** What the address asks for. Whatever could not be a choice counts as none. */
export function useChoice() {
  const [search, setSearch] = useSearchParams();
  const read = (name: keyof Choice) => /^\w{1,10}$/.exec(search.get(PARAMETERS[name]) ?? '')?.[0];
  const wanted = { programme: read('programme'), group: read('group'), period: read('period'), video: read('video') };

  function choose(change: Partial<Choice>): void {
    const next: Choice = { ...wanted, ...change };
    const names = Object.keys(PARAMETERS) as (keyof Choice)[];
    const pairs = names.flatMap((name): [string, string][] => (next[name] ? [[PARAMETERS[name], next[name]]] : []));
    setSearch(pairs, { replace: true });
  }
  return { wanted, choose };
}

/** The last figures stay while those of a new choice load, so that the filters keep their place and the focus. */
export function useInsights() {
  const { programme = 'default', group = 'all', period = 'default' } = useChoice().wanted;
  const params = { programme, group, period };
  return useQuery({
    queryKey: keyOf(getInsights, params),
    queryFn: () => api(getInsights, { params }),
    placeholderData: keepPreviousData,
    // Nearly every change alters a figure, so none is kept once she has left the page.
    gcTime: 0,
  });
}

/** Gives the props of a link to the people behind a figure, from whose list she comes back to the same choice. */
export function usePeopleLink(programmeId: number) {
  const { pathname, search } = useLocation();
  return ({ ids, name }: People) =>
    linkToPeople({
      ids,
      name: name.slice(0, limits.nameLength),
      programmeId,
      back: { to: pathname + search, label: 'Einblicke' },
    });
}

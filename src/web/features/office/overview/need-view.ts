import { useSearchParams } from 'react-router';
import { needKinds, type NeedFilter } from '../../../../contracts/office/needs';

export type NeedView = NeedFilter & { page?: number };

/** `programm` is taken: on the dashboard it chooses a customer's own programme. */
const PARAMETERS = { kind: 'art', programme: 'in', group: 'gruppe', page: 'seite' } as const;

/** The part of an address that holds the view. */
export function searchOf(view: NeedView): string {
  const names = Object.keys(PARAMETERS) as (keyof NeedView)[];
  return String(
    new URLSearchParams(names.flatMap((name) => (view[name] ? [[PARAMETERS[name], String(view[name])]] : []))),
  );
}

/** The filters and the page, kept in the address. What makes no sense there is ignored. */
export function useNeedView(): [NeedView, (view: NeedView) => void] {
  const [search, setSearch] = useSearchParams();
  const numberAt = (name: string) => Number(/^\d{1,9}$/.exec(search.get(name) ?? '')?.[0]) || undefined;
  const view = {
    kind: needKinds.find((kind) => kind === search.get(PARAMETERS.kind)),
    programme: numberAt(PARAMETERS.programme),
    group: numberAt(PARAMETERS.group),
    page: numberAt(PARAMETERS.page),
  };
  return [view, (next) => setSearch(searchOf(next), { replace: true })];
}

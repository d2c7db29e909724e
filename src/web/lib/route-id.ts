import { useParams } from 'react-router';
import { id } from '../../contracts/fields';

/** The route's `:id`, unless it is something that no record can have. */
export function useRouteId(): number | undefined {
  const text = useParams().id ?? '';
  return /^\d+$/.test(text) ? id.safeParse(Number(text)).data : undefined;
}

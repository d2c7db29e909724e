import type { Coach } from '../../contracts/site/site';
import { useAcademyName, useSite } from './site';

/** The coach as her customers see her. Until she has given her name, the academy's stands in. */
export function useCoach(): Coach {
  const academyName = useAcademyName();
  return useSite()?.coach ?? { name: academyName };
}

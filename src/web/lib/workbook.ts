import { useQuery } from '@tanstack/react-query';
import { getWorkbookUse } from '../../contracts/learning/workbook';
import { api } from './api';
import { keyOf } from './queries';
import { isAdministrator, useUser } from './session';

/** Whether a customer has a workbook to fill, or has written in one. The server is asked only if she has no exercise. */
export function useHasWorkbook(): boolean {
  const user = useUser();
  const { data } = useQuery({
    queryKey: keyOf(getWorkbookUse),
    queryFn: () => api(getWorkbookUse),
    enabled: !user.hasExercises && !isAdministrator(user),
    staleTime: Infinity,
    retry: false,
  });
  return user.hasExercises ?? data?.hasEntries ?? false;
}

import { useSearchParams } from 'react-router';
import { THREAD_PARAMETER } from '../../../../common/threads';
import { id } from '../../../../contracts/fields';

/** The conversation that the address opens, and a function that opens another one or none. */
export function useThreadParameter() {
  const [params, setParams] = useSearchParams();
  function open(threadId?: number): void {
    const next = new URLSearchParams(params);
    if (threadId) next.set(THREAD_PARAMETER, String(threadId));
    else next.delete(THREAD_PARAMETER);
    setParams(next, { replace: true, preventScrollReset: true });
  }
  return [id.safeParse(Number(params.get(THREAD_PARAMETER))).data, open] as const;
}

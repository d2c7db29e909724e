import { useState } from 'react';
import type { NewsKind } from '../../contracts/coaching/news';
import { useMarkingSeen } from './news';

/** Like `useMarkingSeen`, but gives the ids for as long as she stays, so that a list can keep its dots while she reads. */
export function useNewOnArrival(kind: NewsKind, shown: { id: number }[]): number[] {
  const [ids, setIds] = useState<number[]>([]);
  const added = useMarkingSeen(kind, shown).filter((id) => !ids.includes(id));
  if (added.length > 0) setIds([...ids, ...added]);
  return ids;
}

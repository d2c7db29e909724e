import { useEffect, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

const remembered = new Map<string, unknown>();

export const useCameBack = (): boolean => useNavigationType() === NavigationType.Pop;

/**
 * `useState` for what changes a page's height, such as an unfolded list. Back finds it as she left it, and so finds her
 * scroll position; a new visit starts afresh. `name` tells the states of one page apart.
 */
export function useRemembered<T>(name: string, initial: T) {
  const key = `${useLocation().pathname} ${name}`;
  const cameBack = useCameBack();
  const [value, setValue] = useState(cameBack && remembered.has(key) ? (remembered.get(key) as T) : initial);
  useEffect(() => void remembered.set(key, value), [key, value]);
  return [value, setValue] as const;
}

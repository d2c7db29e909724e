import { useEffect, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

const remembered = new Map<string, unknown>();

/** The `state` of a link that counts as Back. An app on an iPhone's home screen has no other. */
export const GOING_BACK = { goesBack: true };

export function useCameBack(): boolean {
  const state = useLocation().state as typeof GOING_BACK | null;
  return useNavigationType() === NavigationType.Pop || state?.goesBack === true;
}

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

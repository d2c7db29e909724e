import { useEffect, useState } from 'react';
import { savedModules } from '../../../lib/saved/saved-index';
import { useStore } from '../../../lib/store';

interface Space {
  /** What the browser will still give the academy. The device itself may have less. */
  free?: number;
  /** The browser has promised not to clear the files when it runs short. */
  isPersistent?: boolean;
}

async function readSpace(): Promise<Space> {
  const { quota, usage = 0 } = await navigator.storage.estimate();
  return { free: quota && Math.max(0, quota - usage), isPersistent: await navigator.storage.persisted() };
}

/** Empty until it is known, and in a browser that does not tell. */
export function useSpace(): Space {
  const [space, setSpace] = useState<Space>({});
  const modules = useStore(savedModules);
  useEffect(() => void readSpace().then(setSpace, () => undefined), [modules]);
  return space;
}

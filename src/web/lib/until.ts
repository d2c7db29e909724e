import type { Store } from './store';

/** Resolves once `isMet` holds, which it is asked now and after each change of the store. */
export const until = (store: Pick<Store<unknown>, 'subscribe'>, isMet: () => boolean) =>
  new Promise<void>((resolve) => {
    function check(): void {
      if (!isMet()) return;
      unsubscribe();
      resolve();
    }
    const unsubscribe = store.subscribe(check);
    check();
  });

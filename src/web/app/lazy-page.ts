import { lazy, type ComponentType, type LazyExoticComponent } from 'react';

export interface Loadable {
  load: () => Promise<unknown>;
}

/** Like `lazy`, but once `load` has finished it does not suspend: React would hold it back for 300 ms. */
export function lazyPage<Props>(
  importPage: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> & Loadable {
  type Module = Awaited<ReturnType<typeof importPage>>;
  let loaded: Module | undefined;
  const load = async () => (loaded = await importPage());
  const atOnce = (module: Module) => ({ then: (take: (module: Module) => void) => take(module) }) as Promise<Module>;
  return Object.assign(
    lazy(() => (loaded ? atOnce(loaded) : load())),
    { load },
  );
}

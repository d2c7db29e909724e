import { sessionStore } from '../../../lib/session';
import { createStore, useStore } from '../../../lib/store';
import type { ListView } from './list-controls';

const everyone: ListView = { search: '', programmeId: undefined, packageLabel: '', order: 'newest' };

/** By list. A search is still there when she comes back from editing somebody. */
const views = createStore<Record<string, ListView>>({});

/** Drops every search, filter and order, which could hide somebody who has just joined a list. */
export const showEveryone = () => views.set({});

export const showProgramme = (list: string, programmeId: number) => views.set({ [list]: { ...everyone, programmeId } });

export const showGroup = (list: string, groupId: number) => views.set({ [list]: { ...everyone, groupId } });

sessionStore.subscribe(() => {
  if (sessionStore.get().jwt === '') showEveryone();
});

export function useListView(list: string) {
  const view = useStore(views)[list] ?? everyone;
  const setView = (next: ListView) => views.set({ ...views.get(), [list]: next });
  return { view, setView, resetView: () => setView(everyone) };
}

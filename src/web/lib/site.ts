import { useQuery } from '@tanstack/react-query';
import { publicLinkTitles, type PublicLinks } from '../../contracts/site/public-links';
import { DEFAULT_ACADEMY_NAME, getSite, type Site } from '../../contracts/site/site';
import { api } from './api';
import { keyOf } from './queries';
import { siteStore } from './site-store';
import { useStore } from './store';

export const useSite = (): Site | undefined => useStore(siteStore);

export const useAcademyName = (): string => useSite()?.name ?? DEFAULT_ACADEMY_NAME;

/** Keeps name, look and wording up to date in a tab that stays open. */
export function useSiteRefresh(): void {
  useQuery({
    queryKey: keyOf(getSite),
    staleTime: 60_000,
    initialData: siteStore.get(),
    async queryFn() {
      const site = await api(getSite);
      siteStore.set(site);
      return site;
    },
  });
}

export function usePublicLinks(): { label: string; url: string }[] {
  const links = useSite()?.links;
  return Object.entries(publicLinkTitles)
    .map(([name, label]) => ({ label, url: links?.[name as keyof PublicLinks] ?? '' }))
    .filter(({ url }) => url !== '');
}

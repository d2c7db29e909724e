import { useQuery } from '@tanstack/react-query';
import type { Output } from '../../contracts/contract';
import { getSite } from '../../contracts/dashboard';
import type { PublicLinks } from '../../contracts/settings';
import { api } from './api';
import { recall, remember } from './browser-storage';
import { keyOf } from './queries';

export const publicLinkLabels: Record<keyof PublicLinks, string> = {
  workshopsUrl: 'Workshops',
  freeProgrammesUrl: 'Kostenlose Programme',
  aboutUrl: 'Über mich',
  blogUrl: 'Blog',
  faqUrl: 'FAQ',
  imprintUrl: 'Impressum',
  privacyUrl: 'Datenschutz',
  termsUrl: 'AGB',
};

const STORAGE_KEY = 'site';

/** The last answer is remembered, so that the header does not grow when the links arrive. */
export function useSite(): Output<typeof getSite> | undefined {
  return useQuery({
    queryKey: keyOf(getSite),
    staleTime: 60_000,
    initialData: () => getSite.output.safeParse(recall(STORAGE_KEY)).data,
    initialDataUpdatedAt: 0,
    async queryFn() {
      const site = await api(getSite);
      remember(STORAGE_KEY, { ...site, awaitsSetup: false });
      return site;
    },
  }).data;
}

export function usePublicLinks(): { label: string; url: string }[] {
  const links = useSite()?.links;
  return Object.entries(publicLinkLabels)
    .map(([name, label]) => ({ label, url: links?.[name as keyof PublicLinks] ?? '' }))
    .filter(({ url }) => url !== '');
}

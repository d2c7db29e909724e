import * as z from 'zod/mini';
import { link } from '../fields';

/** Links to the coach's own web pages. The header and footer show them, also before login. */
export const publicLinks = z.object({
  workshopsUrl: link,
  freeProgrammesUrl: link,
  aboutUrl: link,
  blogUrl: link,
  faqUrl: link,
  imprintUrl: link,
  privacyUrl: link,
  termsUrl: link,
});
export type PublicLinks = z.output<typeof publicLinks>;

export const publicLinkTitles: Record<keyof PublicLinks, string> = {
  workshopsUrl: 'Workshops',
  freeProgrammesUrl: 'Kostenlose Programme',
  aboutUrl: 'Über mich',
  blogUrl: 'Blog',
  faqUrl: 'FAQ',
  imprintUrl: 'Impressum',
  privacyUrl: 'Datenschutz',
  termsUrl: 'AGB',
};

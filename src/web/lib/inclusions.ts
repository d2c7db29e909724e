import type { PackageDetails } from '../../contracts/content/content';

interface Inclusion {
  title: string;
  /** As part of a list in a sentence. */
  phrase: string;
  isIn: (details: PackageDetails) => boolean;
}

/** What a package can include beside its modules and one-to-one calls. */
export const INCLUSIONS: Inclusion[] = [
  { title: 'Workbook', phrase: 'Workbook', isIn: ({ includes }) => includes.workbook },
  {
    title: 'Will\u00adkommens\u00adpaket',
    phrase: 'Willkommenspaket',
    isIn: ({ includes }) => includes.welcomePackage,
  },
  { title: 'Gruppen\u00adcalls', phrase: 'wöchentliche Gruppencalls', isIn: ({ includes }) => includes.calls },
  { title: 'Community', phrase: 'die Community', isIn: ({ includes }) => includes.community },
  {
    title: 'Private Handy\u00adnummer',
    phrase: 'die private Handynummer',
    isIn: (details) => details.includesMobileNumber,
  },
];

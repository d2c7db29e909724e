import { nameOfPackage } from '../../../../common/package-name';
import { routes } from '../../../../common/paths';
import { searchWords } from '../../../../common/search-text';
import type { SignupOffer, SignupWarning } from '../../../../contracts/connections/signup-pages';
import type { PackageDetails } from '../../../../contracts/content/content';
import type { Db, Row } from '../../../platform/db/schema';
import { programmeById, readCatalog, type CatalogPackage } from '../../content/catalog/catalog';

const LONGEST_SLUG = 60;

/** A package, with what decides whether strangers may have it. */
export interface Offer extends CatalogPackage, Pick<SignupOffer, 'programmeName' | 'obstacle' | 'warnings'> {
  page?: Row<'signup_pages'>;
}
export type OpenOffer = Offer & Required<Pick<Offer, 'page'>>;

function warningsOf(details: PackageDetails): SignupWarning[] {
  const { includes, oneToOneCount, includesMobileNumber, checkoutUrl, priceText, length } = details;
  const applies: Record<SignupWarning, boolean> = {
    calls: includes.calls,
    'one-to-one': oneToOneCount > 0,
    community: includes.community,
    'mobile-number': includesMobileNumber,
    'welcome-package': includes.welcomePackage,
    price: Boolean(checkoutUrl) || /[1-9]/.test(priceText) || length.unit === 'while-paid',
  };
  return (Object.keys(applies) as SignupWarning[]).filter((warning) => applies[warning]);
}

export async function readOffers(db: Db): Promise<Offer[]> {
  const catalog = await readCatalog(db);
  const pages = await db.selectFrom('signup_pages').selectAll().execute();
  const products = await db.selectFrom('products').select('package_id').execute();
  return catalog.packages.map((pack) => {
    const { details } = pack;
    const programme = programmeById(catalog, details.programmeId);
    const obstacles = [
      details.archived && ('archived' as const),
      products.some(({ package_id }) => package_id === details.id) && ('sold' as const),
      !details.active && ('inactive' as const),
    ];
    return {
      ...pack,
      programmeName: programme.name,
      obstacle: obstacles.find((each) => each !== false),
      warnings: warningsOf(details),
      page: pages.find(({ package_id }) => package_id === details.id),
    };
  });
}

export const readOffer = async (db: Db, packageId: number | null): Promise<Offer | undefined> =>
  (await readOffers(db)).find(({ details }) => details.id === packageId);

export const acceptedOn = (page: Row<'signup_pages'>) => JSON.parse(page.accepted) as SignupWarning[];

/** Asked at every use, so that a page closes by itself when its package is sold, archived or given something personal. */
export function isOpen(offer: Offer | undefined): offer is OpenOffer {
  if (!offer?.page?.is_on || offer.obstacle) return false;
  const accepted = acceptedOn(offer.page);
  return offer.warnings.every((warning) => accepted.includes(warning));
}

export const titleOf = ({ page, details }: Offer): string => page?.title || nameOfPackage(details);

export const addressOf = (baseUrl: string, { slug }: Row<'signup_pages'>): string =>
  baseUrl + routes.signup.replace(':page', slug);

/** A readable end for a new page's address. */
export function freeSlug(name: string, offers: Offer[]): string {
  const words = searchWords(name).map((word) => word.replace(/[^a-z\d]/g, ''));
  const stem = words.filter(Boolean).join('-').slice(0, LONGEST_SLUG) || 'start';
  for (let attempt = 1; ; attempt += 1) {
    const slug = attempt === 1 ? stem : `${stem}-${attempt}`;
    if (!offers.some(({ page }) => page?.slug === slug)) return slug;
  }
}

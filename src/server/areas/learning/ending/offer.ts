import { nameOfPackage } from '../../../../common/package-name';
import { PROGRAMME_PARAMETER, routes } from '../../../../common/paths';
import type { Offer } from '../../../../contracts/learning/ending';
import type { EndingSettings } from '../../../../contracts/learning/ending-office';
import { packageById, packagesIn, type Catalog } from '../../content/catalog/catalog';
import { packageWithProgramme } from '../../membership/names';

/**
 * The coach's next offer for somebody who has or had the packages `heldIds`. It is never one of those, nor a smaller
 * one of the same programme, nor one that is not on offer.
 */
export function offerFor(
  catalog: Catalog,
  programmeId: number,
  { offer, offerPackage, offerTitle, offerText: text, offerUrl }: EndingSettings,
  heldIds: number[],
): Offer | undefined {
  if (offer === 'link') return { title: offerTitle, text, priceText: '', action: 'link', url: offerUrl };

  const held = heldIds.map((id) => packageById(catalog, id).details);
  const candidates = {
    none: [],
    larger: packagesIn(catalog, programmeId),
    package: catalog.packages.filter(({ details }) => details.id === offerPackage),
  }[offer];
  const offered = candidates
    .map(({ details }) => details)
    .find((each) => each.active && !held.some((own) => own.programmeId === each.programmeId && own.rank >= each.rank));
  if (!offered) return undefined;

  const title =
    offered.programmeId === programmeId ? nameOfPackage(offered) : packageWithProgramme(catalog, offered.id);
  const described = { title, text, priceText: offered.priceText };
  if (offered.checkoutUrl) return { ...described, action: 'buy', url: offered.checkoutUrl };
  return held.some((own) => own.programmeId === offered.programmeId)
    ? { ...described, action: 'upgrade', url: `${routes.upgrade}?${PROGRAMME_PARAMETER}=${offered.programmeId}` }
    : { ...described, action: 'ask', url: routes.support };
}

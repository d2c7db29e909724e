import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pathToCustomerIn } from '../../../common/paths';
import { getSalesSettings, listPaymentEvents, providerNames } from '../../../contracts/sales/purchases';
import { formatMoment } from '../../lib/formats';
import { useCall } from '../../lib/queries';
import { NoRows, Rows } from '../../ui/rows';
import { Section } from '../../ui/section';
import { ShowMore, useFirstFew } from '../../ui/show-more';
import { Loaded, Skeleton } from '../../ui/states';
import { buyerName, productTitle, TestBadge } from './order-words';
import { ProductsSection } from './products-section';
import { ProviderSection } from './provider-section';

const FIRST_SHOWN = 8;

function PurchaseLog() {
  const query = useCall(listPaymentEvents);
  const { list, shown, showRest } = useFirstFew('orders', query.data ?? [], FIRST_SHOWN);
  return (
    <Loaded query={query} placeholder={<Skeleton className="h-40" />}>
      {(entries) => (
        <Section title="Was zuletzt ankam">
          {entries.length === 0 ? (
            <NoRows>
              Noch keine Meldung. Wenn dein Anbieter „invalid signature“ anzeigt, stimmt das IPN-Kennwort oder das
              Signatur-Geheimnis nicht.
            </NoRows>
          ) : (
            <Rows ref={list} aria-label="Meldungen">
              {shown.map(({ id, provider, receivedAt, test, event, outcome, order: bought }) => (
                <li key={id} className="py-3">
                  <p className="font-semibold">
                    {event}
                    {bought && ': '}
                    {bought?.customerId ? (
                      <Link to={pathToCustomerIn(bought.customerId, undefined, 'zugaenge')} className="text-link">
                        {buyerName(bought)}
                      </Link>
                    ) : (
                      bought && buyerName(bought)
                    )}{' '}
                    <TestBadge test={test} />
                  </p>{' '}
                  <p className="text-compact">{outcome}</p>{' '}
                  <p className="text-sm text-muted">
                    {[formatMoment(receivedAt), providerNames[provider], bought?.number, bought && productTitle(bought)]
                      .filter(Boolean)
                      .join(' · ')}
                  </p>
                </li>
              ))}
            </Rows>
          )}
          <ShowMore onClick={showRest}>Ältere anzeigen</ShowMore>
        </Section>
      )}
    </Loaded>
  );
}

/** `buyers` is shown once a provider is connected or has sent anything. */
export function SalesPanel({ buyers }: { buyers: ReactNode }) {
  const hasMessages = Boolean(useCall(listPaymentEvents).data?.length);
  return (
    <Loaded query={useCall(getSalesSettings)}>
      {(sales) => (
        <div className="flex flex-col gap-5">
          <p className="text-muted">
            Wer bei dir kauft, bekommt von selbst ein Konto und eine Einladung. Ein Anbieter genügt.
          </p>
          {sales.providers.map((each) => (
            <ProviderSection key={each.provider} {...each} mutesShopSales={sales.mutesShopSales} />
          ))}
          <ProductsSection sales={sales} />
          <PurchaseLog />
          {(hasMessages || sales.providers.some(({ hasSecret }) => hasSecret)) && buyers}
        </div>
      )}
    </Loaded>
  );
}

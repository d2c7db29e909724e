import type { Offer } from '../../../../contracts/learning/ending';
import { ButtonLink, OutsideLink } from '../../../ui/button';

const LABELS: Record<Offer['action'], string> = {
  buy: 'Zum Angebot',
  link: 'Mehr erfahren',
  upgrade: 'Pakete vergleichen',
  ask: 'Danach fragen',
};

export function OfferCard({ offer: { title, text, priceText, action, url } }: { offer: Offer }) {
  const className = 'mt-2 sm:self-start';
  return (
    <section
      aria-label="Wenn du weitergehen magst"
      className="flex flex-col gap-1.5 rounded-card bg-accent-tint p-5 sm:p-6"
    >
      <p className="eyebrow">Wenn du weitergehen magst</p>
      <h2 className="text-2xl leading-tight">{title}</h2>
      {text && <p className="wrap-anywhere whitespace-pre-line">{text}</p>}
      {!text && action === 'upgrade' && (
        <p>Mit einem größeren Paket geht dein Weg weiter. Dein Fortschritt bleibt dir.</p>
      )}
      {priceText && <p className="font-semibold">{priceText}</p>}
      {action === 'buy' || action === 'link' ? (
        <OutsideLink href={url} className={className}>
          {LABELS[action]}
        </OutsideLink>
      ) : (
        <ButtonLink to={url} className={className}>
          {LABELS[action]}
        </ButtonLink>
      )}
    </section>
  );
}

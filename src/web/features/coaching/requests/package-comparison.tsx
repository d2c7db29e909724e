import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { groupBy } from '../../../../common/group-by';
import type { PackageDetails } from '../../../../contracts/content/content';
import { formatList, formatShortDay } from '../../../lib/formats';
import { INCLUSIONS } from '../../../lib/inclusions';
import { useUser } from '../../../lib/session';
import { isEndless } from '../../../lib/term';
import { packageLength, packageTitle } from '../../../lib/titles';
import { OutsideLink } from '../../../ui/button';
import { Section } from '../../../ui/section';

type ComparedPackage = PackageDetails & { termEnd: string };

/** A row of the table. `isOwn` marks the package that she has. */
type Feature = [string, (details: ComparedPackage, isOwn: boolean) => ReactNode];

/** More columns do not fit a phone, so further packages get a table of their own, again beside hers. */
const UPGRADES_PER_TABLE = 2;

function lastDayOf({ termEnd, length }: ComparedPackage): string {
  if (!isEndless(termEnd)) return formatShortDay(termEnd);
  return length.unit === 'while-paid' ? 'zur Kündi\u00adgung' : 'Ohne Ende';
}

const checkoutLinkOf = (details: ComparedPackage, isOwn: boolean) =>
  !isOwn &&
  details.checkoutUrl && (
    <OutsideLink
      href={details.checkoutUrl}
      aria-label={`${packageTitle(details)} buchen`}
      className="w-full max-w-32 px-0!"
    >
      Buchen
    </OutsideLink>
  );

/** Leaves out what none of the packages has, and what all include. */
function featuresOf(compared: ComparedPackage[]): Feature[] {
  const rows: (Feature | false)[] = [
    compared.every(({ length }) => length.unit === 'months')
      ? ['Monate', ({ length }) => length.count]
      : ['Laufzeit', packageLength],
    ['Module', ({ moduleCount }) => moduleCount],
    compared.some(({ oneToOneCount }) => oneToOneCount > 0) && ['1:1-Calls', ({ oneToOneCount }) => oneToOneCount],
    ...INCLUSIONS.filter(({ isIn }) => compared.some(isIn) && !compared.every(isIn)).map(({ title, isIn }): Feature => [
      title,
      (details) => (isIn(details) ? 'Ja' : 'Nein'),
    ]),
    compared.some(({ termEnd }) => !isEndless(termEnd)) && ['Du bist dabei bis', lastDayOf],
    compared.some(({ priceText }) => priceText) && ['Preis', ({ priceText }) => priceText || '–'],
    compared.slice(1).some(({ checkoutUrl }) => checkoutUrl) && ['Direkt kaufen', checkoutLinkOf],
  ];
  return rows.filter((row) => row !== false);
}

function ComparisonTable({ compared }: { compared: ComparedPackage[] }) {
  const cell = (index: number) => clsx('px-0.5 py-2.5 text-center hyphens-auto xs:px-1', index === 0 && 'bg-page');
  return (
    <table className="w-full table-fixed text-xs max-xs:-mx-2 max-xs:w-[calc(100%+1rem)] min-[380px]:text-sm sm:text-base">
      <thead>
        <tr>
          <td />
          {compared.map((details, index) => (
            <th
              key={details.id}
              scope="col"
              className={clsx(cell(index), 'rounded-t-control align-top leading-tight font-semibold')}
            >
              {packageTitle(details)}{' '}
              {index === 0 && <span className="mt-0.5 block text-xs font-normal text-muted">Dein Paket</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {featuresOf(compared).map(([name, valueOf]) => (
          <tr key={name} className="border-t border-hairline">
            <th scope="row" className="py-2.5 pr-1 text-left leading-tight font-normal text-muted">
              {name}
            </th>
            {compared.map((details, index) => (
              <td key={details.id} className={clsx(cell(index), 'tabular-nums')}>
                {valueOf(details, index === 0)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function IncludedInAll({ compared, lead }: { compared: ComparedPackage[]; lead: string }) {
  const phrases = INCLUSIONS.filter(({ isIn }) => compared.every(isIn)).map(({ phrase }) => phrase);
  return phrases.length > 0 && <p className="mt-3 text-sm text-muted">{`${lead}: ${formatList(phrases)}.`}</p>;
}

export function PackageComparison({ upgrades }: { upgrades: ComparedPackage[] }) {
  const { pack, term } = useUser();
  const own = { ...pack, termEnd: term.end };
  const tables = [...groupBy(upgrades, (each) => Math.floor(upgrades.indexOf(each) / UPGRADES_PER_TABLE))];
  return (
    <Section title="Die Pakete im Vergleich">
      {tables.map(([number, shown]) => (
        <div key={number} className={clsx(number > 0 && 'mt-8')}>
          <ComparisonTable compared={[own, ...shown]} />
          <IncludedInAll compared={[own, ...shown]} lead={tables.length > 1 ? 'In diesen Paketen' : 'In jedem Paket'} />
        </div>
      ))}
    </Section>
  );
}

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDay } from '../../../../common/german';
import { pathToCustomerIn } from '../../../../common/paths';
import type { Opening } from '../../../../contracts/learning/openings';
import type { CustomerPage, CustomerProgramme } from '../../../../contracts/office/customer-page';
import { ProgressBar } from '../../../ui/progress-bar';
import { Section } from '../../../ui/section';
import { StateOf } from './programme-cards';

function nextOpening({ programmeId, everythingOpen, barrier }: CustomerProgramme, openings: Opening[]) {
  if (everythingOpen || barrier) return undefined;
  return openings.find((each) => each.programmeId === programmeId && !each.early);
}

interface AccessesCardProps {
  customer: CustomerPage;
  openings: Opening[];
  /** A button below the list. */
  children: ReactNode;
}

/** Each of her programmes in a few lines, which lead to its term and purchases. */
export function AccessesCard({ customer, openings, children }: AccessesCardProps) {
  const hasSeveral = customer.elsewhere.length > 0;
  return (
    <Section title="Zugänge">
      <ul aria-label="Zugänge im Überblick" className="-mt-3 -mb-3 divide-y divide-hairline not-last:mb-0">
        {[customer, ...customer.elsewhere].map((each) => {
          const { programmeId, programmeName, packageName, progress, term } = each;
          const name = hasSeveral ? programmeName : packageName;
          const opening = nextOpening(each, openings);
          return (
            <li key={programmeId} className="relative flex flex-col gap-2 py-3">
              <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
                <Link
                  to={pathToCustomerIn(customer.id, hasSeveral && programmeId, 'zugaenge')}
                  className="stretched min-w-0 font-semibold hover:underline"
                >
                  {name}
                </Link>{' '}
                <StateOf {...each} />
              </div>
              <ProgressBar
                thin
                percent={progress.percent}
                tone={progress.display === 100 ? 'done' : 'accent'}
                label={`Fortschritt in ${name}`}
              />
              <p className="text-sm text-muted">
                {progress.display} % · {term.endless ? `ab ${formatDay(term.start)}` : `bis ${formatDay(term.end)}`}{' '}
                {opening && (
                  <span className="block">
                    Modul {opening.number} öffnet sich am {formatDay(opening.opensOn)}
                  </span>
                )}
              </p>
            </li>
          );
        })}
      </ul>
      {children}
    </Section>
  );
}

import { clsx } from 'clsx';
import type { CustomerPage, CustomerProgramme } from '../../../../contracts/office/customer-page';
import { timeLeft } from '../../../lib/term';
import { Badge } from '../../../ui/badge';
import { ProgressBar } from '../../../ui/progress-bar';

/** Her page with the package, term and progress of one programme in place of her main one's. */
export function inProgramme(customer: CustomerPage, programmeId: number | undefined): CustomerPage {
  const other = customer.elsewhere.find((each) => each.programmeId === programmeId);
  return other
    ? {
        ...customer,
        barrier: undefined,
        groupId: undefined,
        groupName: undefined,
        heldPackageName: undefined,
        ...other,
      }
    : customer;
}

export function StateOf({ status, barrier, term }: CustomerProgramme) {
  if (status === 'completed') return <Badge>Abgeschlossen</Badge>;
  if (barrier === 'refunded') return <Badge tone="danger">Erstattet</Badge>;
  if (barrier === 'payment-missed') return <Badge tone="warning">Zahlung fehlt</Badge>;
  if (barrier === 'closed') return <Badge tone="warning">Geschlossen</Badge>;
  return <Badge tone={barrier || term.daysLeft < 0 ? 'warning' : 'done'}>{timeLeft(term)}</Badge>;
}

interface ProgrammeCardsProps {
  customer: CustomerPage;
  chosenId: number;
  onChoose: (programmeId: number) => void;
}

/** Each of her programmes at a glance. The chosen one is what the sections below are about. */
export function ProgrammeCards({ customer, chosenId, onChoose }: ProgrammeCardsProps) {
  return (
    <ul aria-label="Programme" className="grid gap-3 sm:grid-cols-[repeat(auto-fill,minmax(16rem,1fr))]">
      {[customer, ...customer.elsewhere].map((each) => {
        const { programmeId, programmeName, packageName, groupName, progress } = each;
        const isChosen = programmeId === chosenId;
        return (
          <li
            key={programmeId}
            className={clsx(
              'relative flex min-w-0 flex-col gap-1 card p-4 transition',
              isChosen ? 'border-accent ring-1 ring-accent' : 'hover:border-outline',
            )}
          >
            <button
              type="button"
              aria-pressed={isChosen}
              className="text-left font-semibold wrap-anywhere after:absolute after:inset-0"
              onClick={() => onChoose(programmeId)}
            >
              {programmeName}
            </button>{' '}
            <p className="text-sm text-muted">{[packageName, groupName].filter(Boolean).join(' · ')}</p>{' '}
            <p className="mt-auto flex items-center justify-between gap-3 py-1.5 text-sm">
              <StateOf {...each} />{' '}
              <span className="font-semibold whitespace-nowrap tabular-nums">{progress.display} %</span>
            </p>
            <ProgressBar
              thin
              percent={progress.percent}
              tone={progress.display === 100 ? 'done' : 'accent'}
              label={`Fortschritt in ${programmeName}`}
            />
          </li>
        );
      })}
    </ul>
  );
}

import { clsx } from 'clsx';
import { AlarmClock } from 'lucide-react';
import { Link } from 'react-router';
import { fullName } from '../../../../common/german';
import type { Need } from '../../../../contracts/office/needs';
import { useIsAssistant } from '../../../lib/session';
import { Avatar } from '../../../ui/avatar';
import { Badge } from '../../../ui/badge';
import { Button, IconButton } from '../../../ui/button';
import { RowCheckbox } from '../../../ui/row-checkbox';
import { kindLooks, pageOf } from './need-kinds';

interface NeedRowProps {
  need: Need;
  /** While she is choosing rows, a checkbox takes the place of the row's own actions. */
  choice?: { checked: boolean; onChange: () => void };
  onAct: () => void;
  onExtend: () => void;
  onPutOff: () => void;
}

export function NeedRow({ need, choice, onAct, onExtend, onPutOff }: NeedRowProps) {
  const { customer, programmeName, kind, reason, overdue } = need;
  const { badge, tone, action } = kindLooks[kind];
  const name = fullName(customer);
  const offersExtension = kind === 'term-over';
  const withPassword = useIsAssistant() ? 'Ansehen' : action;
  const forAbsentee = customer.invited ? 'Einladen' : withPassword;
  const label = kind === 'never-logged-in' ? forAbsentee : action;
  return (
    <li className="flex flex-wrap items-center gap-x-3.5 gap-y-2 py-3 below-the-fold">
      {choice ? (
        <RowCheckbox label={`Auswählen: ${name}, ${badge}`} className="-mr-1" {...choice} />
      ) : (
        <Avatar person={customer} url={customer.avatar.url} />
      )}
      <div className="min-w-0 flex-1 basis-44">
        <p className="flex flex-wrap items-center gap-x-2">
          <Link to={pageOf(need)} className="min-w-0 font-semibold hover:underline">
            {name}
          </Link>{' '}
          <Badge tone={overdue ? 'danger' : tone}>
            {badge}
            {overdue && ', überfällig'}
          </Badge>
        </p>{' '}
        <p className="text-sm text-muted">
          {programmeName && `${programmeName}: `}
          {reason}
        </p>
      </div>
      {!choice && (
        <div className={clsx('flex flex-wrap gap-1 max-sm:w-full sm:-mr-2', !offersExtension && 'max-sm:pl-13.5')}>
          {offersExtension && (
            <Button aria-label={`Verlängern: ${name}`} className="mr-1" onClick={onExtend}>
              Verlängern
            </Button>
          )}
          <Button aria-label={`${label}: ${name}`} className="sm:min-w-31" onClick={onAct}>
            {label}
          </Button>
          <IconButton icon={AlarmClock} label={`Zurückstellen: ${name}, ${badge}`} onClick={onPutOff} />
        </div>
      )}
    </li>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import {
  CalendarClock,
  CreditCard,
  Flag,
  Gift,
  Hourglass,
  ListOrdered,
  Package,
  Pause,
  type LucideIcon,
} from 'lucide-react';
import type { Lock, Locks } from '../../../../contracts/office/locks';
import { Popup } from '../../../ui/modal';
import { Notice } from '../../../ui/notice';
import { Loaded } from '../../../ui/states';

const KINDS: Record<Lock['kind'], { icon: LucideIcon; word: string }> = {
  order: { icon: ListOrdered, word: 'Reihenfolge' },
  day: { icon: CalendarClock, word: 'Termin' },
  package: { icon: Package, word: 'Paket' },
  pause: { icon: Pause, word: 'Pause' },
  payment: { icon: CreditCard, word: 'Zahlung' },
  end: { icon: Flag, word: 'Ende' },
  unfinished: { icon: Hourglass, word: 'In Arbeit' },
  audience: { icon: Gift, word: 'Bonus' },
};

function LockRow({ kind, subject, reason }: Lock) {
  const { icon: Icon, word } = KINDS[kind];
  return (
    <li className="flex gap-3 py-3.5">
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-sunken text-muted">
        <Icon size={20} />
      </span>
      <div className="min-w-0">
        <p className="eyebrow">{word}</p>
        <p className="font-semibold">{subject}</p>
        <p className="text-compact text-muted">{reason}</p>
      </div>
    </li>
  );
}

function Programme({ programme, isOneOfSeveral }: { programme: Locks['programmes'][number]; isOneOfSeveral: boolean }) {
  const { name, hasAccess, accessReason, locks } = programme;
  return (
    <div className="flex flex-col gap-2">
      {isOneOfSeveral && <h3 className="text-xl">{name}</h3>}
      {hasAccess && (
        <Notice tone="done">
          {accessReason} {locks.length === 0 && 'Nichts ist gesperrt.'}
        </Notice>
      )}
      {locks.length > 0 && (
        <ul aria-label={`Gesperrt in ${name}`} className="divide-y divide-hairline">
          {locks.map((lock) => (
            <LockRow key={lock.subject + lock.reason} {...lock} />
          ))}
        </ul>
      )}
    </div>
  );
}

interface LocksPopupProps {
  name: string;
  query: UseQueryResult<Locks>;
  onClose: () => void;
}

export function LocksPopup({ name, query, onClose }: LocksPopupProps) {
  return (
    <Popup title={`Was für ${name} gesperrt ist`} focusPanel onClose={onClose}>
      <Loaded query={query}>
        {({ login, programmes }) => (
          <div className="flex flex-col gap-4">
            {login.length > 0 && <Notice tone="warning">{login.join(' ')}</Notice>}
            {programmes.map((programme) => (
              <Programme key={programme.id} programme={programme} isOneOfSeveral={programmes.length > 1} />
            ))}
          </div>
        )}
      </Loaded>
    </Popup>
  );
}

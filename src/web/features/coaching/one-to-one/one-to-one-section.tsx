import { Check, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import type { CustomerPage } from '../../../../contracts/office/customer-page';
import { dayOf } from '../../../../common/days';
import { formatAppointment, formatDay } from '../../../../common/german';
import type { OneToOneCall } from '../../../../contracts/coaching/one-to-one';
import { dueWhen } from '../../../lib/one-to-one';
import { Badge } from '../../../ui/badge';
import { Button, IconButton } from '../../../ui/button';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { OneToOneForm } from './one-to-one-form';

const states = {
  later: { label: 'Später', tone: 'neutral' },
  due: { label: 'Fällig', tone: 'warning' },
  booked: { label: 'Gebucht', tone: 'accent' },
  held: { label: 'Stattgefunden', tone: 'done' },
} as const;

export function OneToOneSection({ customer }: { customer: CustomerPage }) {
  const calls = customer.oneToOneCalls;
  const [open, setOpen] = useState<{ call?: OneToOneCall }>();
  const held = calls.filter(({ state }) => state === 'held').length;

  return (
    <Section
      title="1:1-Calls"
      aside={calls.length > 0 ? `${held} von ${calls.length} stattgefunden` : 'Im Paket nicht enthalten'}
    >
      <Rows aria-label="1:1-Calls">
        {calls.map((call) => (
          <li key={call.number} className="flex min-h-15 items-center gap-2 py-2">
            <div className="min-w-0 grow">
              <p className="font-medium">
                {call.number}. Call, {dueWhen(call)}
              </p>
              {call.startsAt && <p className="text-sm text-muted">{formatAppointment(call.startsAt)}</p>}
              {call.id && !call.startsAt && <p className="text-sm text-muted">Importiert, ohne Datum</p>}
            </div>
            {call.id && (
              <IconButton icon={Pencil} label={`${call.number}. Call bearbeiten`} onClick={() => setOpen({ call })} />
            )}
            <Badge tone={states[call.state].tone}>{states[call.state].label}</Badge>
          </li>
        ))}
      </Rows>
      <Button icon={Plus} className="mt-2" onClick={() => setOpen({})}>
        Call eintragen
      </Button>
      {customer.earlierCalls.length > 0 && (
        <div className="mt-4 border-t border-hairline pt-3">
          <h3 className="mb-1 font-sans text-base font-semibold">Frühere Calls</h3>
          <ul aria-label="Frühere Calls" className="flex flex-col gap-1 text-sm text-muted">
            {customer.earlierCalls.map(({ id, startsAt, undated }) => (
              <li key={id} className="flex items-center gap-2">
                <Check size={16} className="text-done" />
                {undated ? 'Importiert, ohne Datum' : formatDay(dayOf(startsAt))}
              </li>
            ))}
          </ul>
        </div>
      )}
      {open && <OneToOneForm customer={customer} call={open.call} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}

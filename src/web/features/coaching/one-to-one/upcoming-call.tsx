import { Check, Pencil, Plus, Video } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayOf } from '../../../../common/days';
import { formatAppointment, formatCallTime } from '../../../../common/german';
import type { OneToOneCall } from '../../../../contracts/coaching/one-to-one';
import type { CustomerPage, CustomerProgramme } from '../../../../contracts/office/customer-page';
import { todayOrTomorrow } from '../../../lib/near-days';
import { today } from '../../../lib/term';
import { Button, IconButton, OutsideLink } from '../../../ui/button';
import { OneToOneForm } from './one-to-one-form';

interface Upcoming {
  call: OneToOneCall;
  programme: CustomerProgramme;
  /** Its day is over, and nobody has said whether it took place. */
  isPast: boolean;
}

/** Of all her programmes: the next booked call, which stays for the whole of its day, or else an unconfirmed or a due one. */
export function upcomingCallOf(customer: CustomerPage): Upcoming | undefined {
  const all = [customer, ...customer.elsewhere].flatMap((programme) =>
    programme.oneToOneCalls.map((call) => ({
      call,
      programme,
      isPast: call.startsAt !== undefined && dayOf(call.startsAt) < today(),
    })),
  );
  const booked = all
    .filter(({ call }) => call.state === 'booked')
    .sort((a, b) => (a.call.startsAt ?? '').localeCompare(b.call.startsAt ?? ''));
  return (
    booked.find(({ isPast }) => !isPast) ??
    booked.at(-1) ??
    all.find(({ call, programme }) => call.state === 'due' && programme.status === 'active' && !programme.barrier)
  );
}

function formatStart(startsAt: string): string {
  const day = todayOrTomorrow(dayOf(startsAt));
  return day ? `${day}, ${formatCallTime(startsAt)} Uhr` : formatAppointment(startsAt);
}

function headingOf({ call, isPast }: Upcoming): string {
  if (call.state === 'due') return 'Ein 1:1-Call ist fällig';
  if (isPast) return 'Hat der Call stattgefunden?';
  return call.topic ? 'Ihr Anliegen' : 'Nächster 1:1-Call';
}

interface UpcomingCallProps {
  customer: CustomerPage;
  upcoming: Upcoming;
  /** The coach's note. */
  children: ReactNode;
}

export function UpcomingCall({ customer, upcoming, children }: UpcomingCallProps) {
  const { call, programme, isPast } = upcoming;
  const [form, setForm] = useState<'plain' | 'confirming'>();
  const included = programme.oneToOneCalls.filter(({ extra }) => !extra).length;
  const place = included > 1 ? `${call.number}.\u00a0von\u00a0${included}\u00a0Calls` : 'Einziger Call';
  const facts = [
    call.startsAt ? formatStart(call.startsAt) : 'Noch ohne Termin',
    call.extra ? 'Zusätzlicher Call' : place,
    customer.elsewhere.length > 0 && programme.programmeName,
  ];

  return (
    <section aria-label="Nächster 1:1-Call" className="min-w-0 card p-5 sm:p-6">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-3">
        <div className="min-w-0 flex-1 basis-64">
          <p className="eyebrow">{facts.filter(Boolean).join(' · ')}</p>
          <h2 className="mt-0.5 text-xl">{headingOf(upcoming)}</h2>
          {call.topic && <p className="mt-1.5 wrap-anywhere whitespace-pre-line">„{call.topic}“</p>}
        </div>
        <div className="flex gap-1">
          {call.meetingUrl && !isPast && (
            <OutsideLink href={call.meetingUrl} icon={Video}>
              Teilnehmen
            </OutsideLink>
          )}
          {isPast && (
            <Button icon={Check} onClick={() => setForm('confirming')}>
              Bestätigen
            </Button>
          )}
          {!call.id && (
            <Button icon={Plus} onClick={() => setForm('plain')}>
              Call eintragen
            </Button>
          )}
          {call.id && (isPast || call.meetingUrl) && (
            <IconButton icon={Pencil} label="Termin ändern" className="-mr-2.5" onClick={() => setForm('plain')} />
          )}
          {call.id && !isPast && !call.meetingUrl && (
            <Button icon={Pencil} onClick={() => setForm('plain')}>
              Termin ändern
            </Button>
          )}
        </div>
      </div>
      {children}
      {form && (
        <OneToOneForm
          customer={{ ...customer, programmeId: programme.programmeId }}
          call={call}
          confirming={form === 'confirming'}
          onClose={() => setForm(undefined)}
        />
      )}
    </section>
  );
}

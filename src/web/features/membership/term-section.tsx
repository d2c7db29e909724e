import { CalendarPlus, CalendarX, Pause, Play, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { CustomerPage } from '../../../contracts/office/customer-page';
import { formatDay, fullName } from '../../../common/german';
import { cancelAccessEnd, pauseTerm, resumeTerm } from '../../../contracts/membership/term';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { saveChange } from '../../lib/saving';
import { useIsAssistant } from '../../lib/session';
import { customerCalls } from '../../lib/stale';
import { formatPeriod, pauseMovesEnd, percentElapsed, timeLeft } from '../../lib/term';
import { Button } from '../../ui/button';
import { Confirmation } from '../../ui/confirmation';
import { Notice } from '../../ui/notice';
import { ProgressBar } from '../../ui/progress-bar';
import { Section } from '../../ui/section';
import { AccessEndForm } from './access-end-form';
import { GroupChoice } from './group-choice';
import { TermForm } from './term-form';

function TermActions({ customer }: { customer: CustomerPage }) {
  const { term } = customer;
  const own = { params: customer, input: { programme: customer.programmeId } };
  const [open, setOpen] = useState<'dates' | 'pause' | 'end'>();
  const close = () => setOpen(undefined);
  const resume = useAction(() => saveChange(api(resumeTerm, own), customerCalls, 'Die Pause ist beendet'));
  const keepOpen = useAction(() => saveChange(api(cancelAccessEnd, own), customerCalls, 'Das Ende ist zurückgenommen'));

  return (
    <>
      <GroupChoice customer={customer} />
      <div className="mt-4 flex flex-wrap gap-2">
        <Button icon={CalendarPlus} onClick={() => setOpen('dates')}>
          {term.endless ? 'Ändern' : 'Verlängern'}
        </Button>
        {term.pausedSince ? (
          <Button icon={Play} pending={resume.pending} onClick={resume.run}>
            Fortsetzen
          </Button>
        ) : (
          term.daysLeft >= 0 && (
            <Button icon={Pause} onClick={() => setOpen('pause')}>
              Pausieren
            </Button>
          )
        )}
        {term.accessEndsOn ? (
          <Button variant="quiet" icon={Undo2} className="-mb-2" pending={keepOpen.pending} onClick={keepOpen.run}>
            Ende zurücknehmen
          </Button>
        ) : (
          customer.barrier !== 'refunded' && (
            <Button variant="quiet" icon={CalendarX} className="-mb-2" onClick={() => setOpen('end')}>
              Zugang beenden
            </Button>
          )
        )}
      </div>
      {open === 'dates' && (
        <TermForm
          customer={customer}
          enrolment={customer.enrolments.find(({ id }) => id === customer.enrolmentId)}
          onClose={close}
        />
      )}
      {open === 'end' && (
        <AccessEndForm
          customer={customer}
          programmeName={customer.elsewhere.length > 0 ? customer.programmeName : undefined}
          onClose={close}
        />
      )}
      {open === 'pause' && (
        <Confirmation
          title="Laufzeit pausieren?"
          onConfirm={() => saveChange(api(pauseTerm, own), customerCalls, 'Die Laufzeit ist pausiert')}
          onClose={close}
        >
          <p>
            Für {fullName(customer)} ruhen dann Videos, Calls und Erinnerungen. Profil, Notizen und Support bleiben
            offen.
          </p>
          {customer.elsewhere.length > 0 && <p>Das gilt nur für „{customer.programmeName}“.</p>}
          {term.whilePaid && <p className="text-muted">Das Abo läuft bei deinem Zahlungsanbieter weiter.</p>}
          {pauseMovesEnd(term) && (
            <p className="text-muted">Das Ende verschiebt sich um jeden Tag der Pause, bis du sie beendest.</p>
          )}
        </Confirmation>
      )}
    </>
  );
}

export function TermSection({ customer }: { customer: CustomerPage }) {
  const { term } = customer;
  const isCoach = !useIsAssistant();
  const remaining = customer.barrier === 'refunded' ? 'Erstattet' : timeLeft(term);

  return (
    <Section title="Laufzeit" aside={<span className="font-semibold text-ink">{remaining}</span>}>
      {term.endless ? (
        <p className="text-sm text-muted">{formatPeriod(term)}</p>
      ) : (
        <>
          <ProgressBar thin tone="done" label="Vergangene Laufzeit" percent={percentElapsed(term)} />
          <p className="mt-2 flex justify-between gap-3 text-sm text-muted">
            <span>{formatDay(term.start)}</span> <span className="sr-only">bis</span>{' '}
            <span className="text-right">{formatDay(term.end)}</span>
          </p>
        </>
      )}
      {term.pausedSince && (
        <Notice tone="warning" className="mt-3">
          Pausiert seit {formatDay(term.pausedSince)}.
          {pauseMovesEnd(term) && ' Das Ende verschiebt sich um jeden Tag der Pause.'}
        </Notice>
      )}
      {term.accessEndsOn && isCoach && (
        <Notice tone="warning" className="mt-3">
          Du hast den Zugang zum {formatDay(term.accessEndsOn)} beendet.
        </Notice>
      )}
      {term.paidUntil && (
        <Notice tone="warning" className="mt-3">
          Das Abo ist gekündigt und bis zum {formatDay(term.paidUntil)} bezahlt.
        </Notice>
      )}
      {isCoach && <TermActions customer={customer} />}
    </Section>
  );
}

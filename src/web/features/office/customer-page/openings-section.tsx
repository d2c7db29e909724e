import { useState } from 'react';
import { formatDay } from '../../../../common/german';
import { listOpenings, openEarly, type Opening } from '../../../../contracts/learning/openings';
import type { CustomerPage } from '../../../../contracts/office/customer-page';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { customerCalls } from '../../../lib/stale';
import { moduleTitle } from '../../../lib/titles';
import { Button } from '../../../ui/button';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { FailedQuery } from '../../../ui/states';

const SHOWN_AT_FIRST = 3;

function OpeningLine({ customerId, opening }: { customerId: number; opening: Opening }) {
  const { id, early, opensOn } = opening;
  const toggle = useAction(() =>
    saveChange(api(openEarly, { params: { id: customerId }, input: { module: id, early: !early } }), customerCalls),
  );
  const action = early ? 'Zurücknehmen' : 'Vorzeitig öffnen';
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2 py-3">
      <div className="min-w-0 grow basis-48">
        <p className="font-medium hyphens-auto">{moduleTitle(opening)}</p>
        <p className="text-sm text-muted">
          {early ? `Vorzeitig geöffnet, statt am ${formatDay(opensOn)}` : `Öffnet sich am ${formatDay(opensOn)}`}
        </p>
      </div>
      <Button aria-label={`${action}: ${moduleTitle(opening)}`} pending={toggle.pending} onClick={toggle.run}>
        {action}
      </Button>
    </li>
  );
}

/** Renders nothing unless the day of one of her modules is still to come. */
export function OpeningsSection({ customer }: { customer: CustomerPage }) {
  const { id, programmeId, everythingOpen, term, barrier } = customer;
  const query = useCall(listOpenings, { id }, { gcTime: 0, silent: true });
  const [showsAll, setShowsAll] = useState(false);
  const openings = query.data?.filter((opening) => opening.programmeId === programmeId);
  if (!openings && query.isError) return <FailedQuery query={query} />;
  if (!openings?.length || everythingOpen) return null;

  const shown = openings.filter(({ early }, index) => showsAll || early || index < SHOWN_AT_FIRST);
  const lead = [
    'Vorzeitig öffnen hebt nur den Termin auf, die Reihenfolge gilt weiter. Eine E-Mail geht dazu nicht raus.',
    term.pausedSince && 'Die Pause verschiebt die Termine noch.',
    barrier === 'not-started' && `Vor dem Start am ${formatDay(term.start)} bleibt trotzdem alles geschlossen.`,
  ];
  return (
    <Section title="Nächste Module" lead={lead.filter(Boolean).join(' ')}>
      <Rows aria-label="Nächste Module">
        {shown.map((opening) => (
          <OpeningLine key={opening.id} customerId={id} opening={opening} />
        ))}
      </Rows>
      {shown.length < openings.length && (
        <Button variant="quiet" className="-mb-2 -ml-3.5" onClick={() => setShowsAll(true)}>
          Alle {openings.length} anzeigen
        </Button>
      )}
    </Section>
  );
}

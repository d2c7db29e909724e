import { useState } from 'react';
import type { RowName } from '../../../../contracts/office/needs';
import { useAction } from '../../../lib/actions';
import { counted, formatNumber } from '../../../lib/formats';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Checkbox } from '../../../ui/field';
import { inviteCustomers, putOffRows, tickOffParcels, type BulkResult } from './bulk-actions';
import { BulkResultPopup } from './bulk-result';
import { customersIn, nameOfRow } from './need-kinds';
import { PutOffPopup } from './put-off-popup';

interface BulkBarProps {
  /** Those of all pages. */
  rows: RowName[];
  chosen: ReadonlySet<string>;
  /** Undefined ends the choosing. */
  onChange: (chosen: ReadonlySet<string> | undefined) => void;
  /** Absent for somebody who may write no mailing. */
  onWrite?: (rows: RowName[]) => void;
}

/** An action that suits only one kind of row appears once such a row is chosen, and says to how many it applies. */
export function BulkBar({ rows, chosen, onChange, onWrite }: BulkBarProps) {
  const [asking, setAsking] = useState<'put-off' | 'invite'>();
  const [result, setResult] = useState<BulkResult>();
  const picked = rows.filter((row) => chosen.has(nameOfRow(row)));
  const hasAll = rows.length > 0 && picked.length === rows.length;
  const absentees = customersIn(picked.filter(({ kind }) => kind === 'never-logged-in'));
  const parcels = customersIn(picked.filter(({ kind }) => kind === 'welcome-package'));
  const tickOff = useAction(() => tickOffParcels(parcels).then(setResult));
  const stopAsking = () => setAsking(undefined);

  return (
    <div
      role="group"
      aria-label="Auswahl"
      className="top-0 z-10 -mx-5 flex flex-wrap items-center gap-x-4 gap-y-1 bg-sunken px-5 pt-1 pb-3 text-compact sm:-mx-6 sm:px-6 [@media(min-height:36rem)]:sticky"
    >
      <Checkbox
        label={`Alle ${formatNumber(rows.length)}`}
        className="pl-2.5"
        checked={hasAll}
        onChange={() => onChange(new Set(hasAll ? [] : rows.map(nameOfRow)))}
      />
      <p className="font-semibold" aria-live="polite">
        {formatNumber(picked.length)} ausgewählt
      </p>
      <div className="grid w-full grid-cols-2 gap-2 max-sm:*:px-2 sm:flex sm:flex-wrap">
        {onWrite && (
          <Button disabled={picked.length === 0} onClick={() => onWrite(picked)}>
            Schreiben
          </Button>
        )}
        <Button disabled={picked.length === 0} onClick={() => setAsking('put-off')}>
          Zurückstellen
        </Button>
        {absentees.length > 0 && (
          <Button onClick={() => setAsking('invite')}>{formatNumber(absentees.length)} erneut einladen</Button>
        )}
        {parcels.length > 0 && (
          <Button pending={tickOff.pending} onClick={tickOff.run}>
            {formatNumber(parcels.length)} als verschickt abhaken
          </Button>
        )}
      </div>
      {asking === 'put-off' && !result && (
        <PutOffPopup
          lead={counted(picked.length, 'Eintrag', 'Einträge')}
          onChoose={(days) => putOffRows(picked, days).then(setResult)}
          onClose={stopAsking}
        />
      )}
      {asking === 'invite' && !result && (
        <Confirmation
          title="Erneut einladen?"
          onConfirm={() => inviteCustomers(absentees).then(setResult)}
          onClose={stopAsking}
        >
          <p>
            Wer noch kein Passwort hat, bekommt einen neuen Link und ist danach für eine Woche zurückgestellt. Wer in
            den letzten 24 Stunden eingeladen wurde, bekommt keinen zweiten.
          </p>
        </Confirmation>
      )}
      {result && <BulkResultPopup {...result} onClose={() => onChange(undefined)} />}
    </div>
  );
}

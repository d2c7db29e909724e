import { useState, type ReactNode } from 'react';
import { formatDay } from '../../../../common/german';
import { limits } from '../../../../common/limits';
import { addToGroup, removeFromGroup, type Group } from '../../../../contracts/membership/groups';
import type { ListedCustomer } from '../../../../contracts/office/customers';
import { api } from '../../../lib/api';
import { showSaved } from '../../../lib/saving';
import { customerCalls } from '../../../lib/stale';
import { today } from '../../../lib/term';
import { toggled } from '../../../lib/toggled';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Checkbox, Select } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { RowCheckbox } from '../../../ui/row-checkbox';
import type { CustomerRow } from './arrange';
import { counted, formatNumber } from '../../../lib/formats';
import { Popup } from '../../../ui/modal';

interface Choice {
  chosen: ReadonlySet<number> | undefined;
  onChange: (chosen: ReadonlySet<number> | undefined) => void;
}

/** Puts a checkbox before a line while she is choosing. */
export function Choosable({
  row: { customer, name },
  chosen,
  onChange,
  children,
}: Choice & { row: CustomerRow; children: ReactNode }) {
  if (!chosen) return children;
  return (
    <div className="flex items-start xl:items-center">
      <RowCheckbox
        label={`${name} auswählen`}
        className="-ml-3 max-xl:mt-4"
        checked={chosen.has(customer.id)}
        onChange={() => onChange(toggled(chosen, customer.id))}
      />
      <div className="min-w-0 grow">{children}</div>
    </div>
  );
}

interface MoveProps {
  group: Group;
  customers: ListedCustomer[];
  way: 'in' | 'out';
  onDone: () => void;
  onClose: () => void;
}

const people = (count: number) => counted(count, 'Person', 'Personen');

function MoveConfirmation({ group, customers, way, onDone, onClose }: MoveProps) {
  const { startsOn } = group;
  const enrolled = customers.flatMap((customer) => {
    const access = [customer, ...(customer.elsewhere ?? [])].find(
      ({ programmeId }) => programmeId === group.programmeId,
    );
    return access ? { id: customer.id, groupId: access.groupId, start: access.term.start } : [];
  });
  const moving = enrolled.filter(({ groupId }) => (groupId === group.id) === (way === 'out'));
  const outside = customers.length - enrolled.length;
  const shutOut = startsOn && startsOn > today() ? moving.filter(({ start }) => start <= today()).length : 0;

  async function move(): Promise<void> {
    const ids = moving.map(({ id }) => id);
    while (ids.length > 0) {
      const call = { params: group, input: { customers: ids.splice(0, limits.groupMembersAtOnce) } };
      await (way === 'in' ? api(addToGroup, call) : api(removeFromGroup, call));
    }
    await showSaved(customerCalls);
    onDone();
  }

  const notInProgramme = way === 'in' && outside > 0 && (
    <Notice>
      Ohne Zugang zum Programm dieser Gruppe: {people(outside)}. Gib ihnen zuerst auf ihrer Kundenseite einen Zugang.
    </Notice>
  );
  if (moving.length === 0)
    return (
      <Popup title="Das ändert nichts" onClose={onClose}>
        {notInProgramme || (
          <p>
            {way === 'in' ? 'Alle Ausgewählten sind schon' : 'Von den Ausgewählten ist niemand'} in „{group.name}“.
          </p>
        )}
      </Popup>
    );
  if (way === 'out')
    return (
      <Confirmation title={`${people(moving.length)} aus „${group.name}“ nehmen?`} onConfirm={move} onClose={onClose}>
        <p>Der Zugang bleibt. {startsOn && 'Es gilt wieder der Start von vor der Gruppe.'}</p>
      </Confirmation>
    );
  return (
    <Confirmation title={`${people(moving.length)} in „${group.name}“ aufnehmen?`} onConfirm={move} onClose={onClose}>
      <p>
        {startsOn ? `Ihr Start wird der ${formatDay(startsOn)}, und das Ende wandert mit.` : 'Start und Ende bleiben.'}{' '}
        Wer in diesem Programm in einer anderen Gruppe ist, verlässt sie.
      </p>
      {shutOut > 0 && (
        <Notice tone="warning">
          Schon begonnen: {people(shutOut)}. Für sie schließen Videos und Calls bis zum Start der Gruppe.
        </Notice>
      )}
      {notInProgramme}
    </Confirmation>
  );
}

interface GroupBarProps extends Choice {
  chosen: ReadonlySet<number>;
  groups: Group[];
  customers: ListedCustomer[];
  shown: CustomerRow[];
}

/** A choice outlasts a search, so that she can gather people one by one. */
export function GroupBar({ groups, customers, shown, chosen, onChange }: GroupBarProps) {
  const [groupId, setGroupId] = useState<number>();
  const [way, setWay] = useState<MoveProps['way']>();
  const group = groups.find(({ id }) => id === groupId) ?? groups.at(-1);
  const shownIds = shown.map(({ customer }) => customer.id);
  const hasAll = shownIds.length > 0 && shownIds.every((id) => chosen.has(id));

  return (
    <div
      role="group"
      aria-label="Auswahl"
      className="-mx-4 flex flex-wrap items-center gap-2 bg-sunken px-4 py-3 sm:-mx-6 sm:px-6 xl:sticky xl:top-0 xl:z-10"
    >
      <Checkbox
        label={`Alle ${formatNumber(shown.length)}`}
        checked={hasAll}
        onChange={() => onChange(new Set(hasAll ? [] : [...chosen, ...shownIds]))}
      />
      <p className="mr-auto pl-2 font-semibold" aria-live="polite">
        {formatNumber(chosen.size)} ausgewählt
      </p>
      <Select aria-label="Gruppe" value={group?.id} onChange={({ target }) => setGroupId(Number(target.value))}>
        {groups.map(({ id, name }) => (
          <option key={id} value={id}>
            {/gruppe/i.test(name) ? name : `Gruppe ${name}`}
          </option>
        ))}
      </Select>
      <Button variant="filled" disabled={chosen.size === 0} onClick={() => setWay('in')}>
        Aufnehmen
      </Button>
      <Button disabled={chosen.size === 0} onClick={() => setWay('out')}>
        Herausnehmen
      </Button>
      {way && group && (
        <MoveConfirmation
          group={group}
          customers={customers.filter(({ id }) => chosen.has(id))}
          way={way}
          onDone={() => onChange(undefined)}
          onClose={() => setWay(undefined)}
        />
      )}
    </div>
  );
}

import { ListChecks, SearchX, UserPlus, X } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { listPackages } from '../../../../contracts/content/catalog';
import type { Customer, CustomerList, ListedCustomer } from '../../../../contracts/office/customers';
import type { CustomerStatus, PackageLabel } from '../../../../contracts/fields';
import { limits } from '../../../../common/limits';
import { nameOfPackage } from '../../../../common/package-name';
import { pathTo } from '../../../../common/paths';
import { counted, formatNumber } from '../../../lib/formats';
import { useProgrammes } from '../../../lib/offers';
import type { People } from '../../../lib/people';
import { useCall } from '../../../lib/queries';
import { useIsAssistant } from '../../../lib/session';
import { Button, ButtonLink } from '../../../ui/button';
import { LongList } from '../../../ui/long-list';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { EmptyState } from '../../../ui/states';
import { matching, orders, toRows, type CustomerRow } from './arrange';
import { CustomerChange, type Change } from './customer-change';
import { CustomerLine } from './customer-line';
import { ListControls } from './list-controls';
import { useListView } from './list-views';
import { useGroups } from '../../../ui/group-field';
import { Choosable, GroupBar } from './group-bar';

interface CustomerTableProps {
  label: string;
  /** Without one, the list shows both. */
  status?: CustomerStatus;
  list: CustomerList & { administrators?: Customer[]; partlyActive?: ListedCustomer[] };
  empty: ReactNode;
  /** The programme that a row shows, if the customer is in it. */
  shownProgrammeId?: number;
  /** Draws the button that writes to those who are shown or chosen. */
  writeTo: (people: People) => ReactNode;
  /** Offered beside a term that is over. */
  onExtend?: (customer: Customer) => void;
}

export function CustomerTable({ label, status, list, empty, shownProgrammeId, writeTo, onExtend }: CustomerTableProps) {
  const { view, setView, resetView } = useListView(label);
  const [change, setChange] = useState<Change>();
  const packages = useCall(listPackages, undefined, { silent: true }).data;
  const packageName = (packageLabel: PackageLabel) =>
    nameOfPackage({ label: packageLabel, ...packages?.[packageLabel] });

  const groups = useGroups();
  // Absent while she is not choosing.
  const [chosen, setChosen] = useState<ReadonlySet<number>>();
  const programmes = useProgrammes();
  const programmeName = (programmeId: number) => programmes.find(({ id }) => id === programmeId)?.name;

  // Typing stays fluent while ten thousand rows are sifted.
  const { search, programmeId, groupId, packageLabel, order } = useDeferredValue(view);
  const partlyActive = list.partlyActive?.length ?? 0;
  const isFiltered = programmeId !== undefined || groupId !== undefined || packageLabel !== '';
  const total = list.users.length + (isFiltered ? partlyActive : 0);
  const rows = useMemo(() => {
    const customers = isFiltered ? list.users.concat(list.partlyActive ?? []) : list.users;
    return toRows(customers, list.progressPercents, { status, programmeId, groupId, packageLabel, shownProgrammeId });
  }, [list, status, isFiltered, programmeId, groupId, packageLabel, shownProgrammeId]);
  const sorted = useMemo(() => rows.toSorted(orders[order].compare), [rows, order]);
  const shown = useMemo(() => matching(sorted, search), [sorted, search]);

  const fullAdministrators = list.administrators?.filter(({ assistant }) => !assistant) ?? [];
  const line = (row: CustomerRow) => (
    <CustomerLine
      row={row}
      packageName={packageName(row.customer.package)}
      programmeName={programmeName(row.customer.programmeId)}
      otherNames={row.otherIds.flatMap((id) => programmeName(id) ?? [])}
      groupName={groups.find(({ id }) => id === row.customer.groupId)?.name}
      mustStay={fullAdministrators.length === 1 && fullAdministrators[0] === row.customer}
      onChange={setChange}
      onExtend={onExtend}
    />
  );
  const choosableLine = (row: CustomerRow) => (
    <Choosable row={row} chosen={chosen} onChange={setChosen}>
      {line(row)}
    </Choosable>
  );
  // What she has typed may be a name, and so stays out of the list's own.
  const filterNames = [
    programmeId && programmeName(programmeId),
    groups.find(({ id }) => id === groupId)?.name,
    packageLabel && packageName(packageLabel),
    (search.trim() !== '' || Boolean(chosen?.size)) && 'Auswahl',
  ];
  const addressed = {
    name: [label, ...filterNames].filter(Boolean).join(', ').slice(0, limits.nameLength),
    ids: chosen?.size ? [...chosen] : shown.map(({ customer }) => customer.id),
  };
  const isCoach = !useIsAssistant();
  const mayGroup = isCoach && groups.length > 0;
  const showAll = <Button onClick={resetView}>Alle anzeigen</Button>;

  return (
    <>
      {list.users.length + partlyActive === 0 ? (
        empty
      ) : (
        <>
          <ListControls view={view} onChange={setView} />
          <div className="card px-4 max-sm:-mt-1.5 sm:px-6">
            <div className="flex min-h-11 items-center justify-end border-b border-hairline text-compact *:[button]:last:-mr-3">
              <p role="status" className="grow py-1 text-sm text-muted sm:py-3">
                {shown.length < total && `${formatNumber(shown.length)} von `}
                {counted(total, shown.length < total ? 'Kunden' : 'Kunde', 'Kunden')}
              </p>
              {writeTo(addressed)}
              {mayGroup && (
                <Button
                  variant="quiet"
                  icon={chosen ? X : ListChecks}
                  className="max-sm:px-3"
                  onClick={() => setChosen(chosen ? undefined : new Set())}
                >
                  <span className="max-sm:sr-only">{chosen ? 'Abbrechen' : 'Auswählen'}</span>
                </Button>
              )}
            </div>
            {chosen && (
              <GroupBar
                groups={groups}
                customers={list.users.concat(list.partlyActive ?? [])}
                shown={shown}
                chosen={chosen}
                onChange={setChosen}
              />
            )}
            {shown.length === 0 ? (
              <EmptyState bare icon={SearchX} title="Niemanden gefunden" action={showAll}>
                Prüfe die Schreibweise oder wähle ein anderes Paket.
              </EmptyState>
            ) : (
              <LongList label={label} items={shown} keyOf={({ customer }) => customer.id}>
                {choosableLine}
              </LongList>
            )}
          </div>
          {!isFiltered && partlyActive > 0 && (
            <p className="text-sm text-muted">
              Wer noch in einem anderen Programm aktiv ist, erscheint hier, wenn du ein Programm wählst.
            </p>
          )}
        </>
      )}
      {list.administrators && (
        <Section title="Administratoren" lead="Sie verwalten die Academy und zählen nicht als Kunden.">
          <Rows>
            {toRows(list.administrators, {}).map((row) => (
              <li key={row.customer.id}>{line(row)}</li>
            ))}
          </Rows>
          {isCoach && (
            <ButtonLink to={pathTo.addAssistant()} icon={UserPlus} className="mt-2">
              Assistenz hinzufügen
            </ButtonLink>
          )}
        </Section>
      )}
      {change && <CustomerChange {...change} onClose={() => setChange(undefined)} />}
    </>
  );
}

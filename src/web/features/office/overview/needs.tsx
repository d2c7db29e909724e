import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { AlarmClock, Coffee, ListChecks, Mail, X } from 'lucide-react';
import { useState } from 'react';
import { fullName } from '../../../../common/german';
import { getToday, searchNeeds, type Need, type RowName, type Today } from '../../../../contracts/office/needs';
import { api } from '../../../lib/api';
import { counted, formatNumber } from '../../../lib/formats';
import { lazyPart } from '../../../lib/lazy';
import { writeToLabel } from '../../../lib/people';
import { useRemembered } from '../../../lib/remembered';
import { saveChange } from '../../../lib/saving';
import { toggled } from '../../../lib/toggled';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { ShowMore, useFirstFew } from '../../../ui/show-more';
import { EmptyState, FailedQuery, Skeleton } from '../../../ui/states';
import { NeedFilters } from './need-filters';
import { customersIn, kindLooks, nameOfRow, putOff } from './need-kinds';
import { NeedRow } from './need-row';
import { useNeedView, type NeedView } from './need-view';
import { PackingListLink, Pager, ShowPutOff } from './needs-footer';
import { PutOffPopup } from './put-off-popup';

const BulkBar = lazyPart(async () => (await import('./bulk-bar')).BulkBar);

const TITLE = 'Wer dich heute braucht';
const SECTION_ID = 'liste';
const FIRST_SHOWN = 6;

function NothingShown({ putOffCount, onShowAll }: { putOffCount: number; onShowAll?: () => void }) {
  if (onShowAll) {
    const showAll = <Button onClick={onShowAll}>Alles anzeigen</Button>;
    return <EmptyState bare icon={Coffee} title="Hier ist alles erledigt" action={showAll} />;
  }
  if (putOffCount > 0) {
    return (
      <EmptyState bare icon={AlarmClock} title="Nur Zurückgestelltes ist noch offen">
        {counted(putOffCount, 'Eintrag kommt', 'Einträge kommen')} von selbst wieder auf die Liste.
      </EmptyState>
    );
  }
  return (
    <EmptyState bare icon={Coffee} title="Heute wartet niemand auf dich">
      Alles ist beantwortet, eingetragen und verschickt.
    </EmptyState>
  );
}

/** The rows whose customers a mailing goes to, and the name of their list. */
export interface RowsToWrite {
  name: string;
  rows: RowName[];
}

interface NeedsProps {
  today: Today;
  onAct: (need: Need) => void;
  onExtend: (customer: Need['customer']) => void;
  /** Absent for somebody who may write no mailing. */
  onWrite?: (what: RowsToWrite) => void;
}

export function Needs({ today, onAct, onExtend, onWrite }: NeedsProps) {
  const [view, setView] = useNeedView();
  const { page: wantedPage = 1, ...filter } = view;
  // Absent while she is not choosing.
  const [chosen, setChosen] = useRemembered<ReadonlySet<string> | undefined>('chosen-needs', undefined);
  const [delaying, setDelaying] = useState<Need>();
  const isFiltered = Object.values(filter).some(Boolean);
  const isPlain = !isFiltered && wantedPage === 1;
  const search = useQuery({
    // Under the dashboard's own path, so that whatever makes that stale does so with this too.
    queryKey: [getToday.path, { search: view }],
    queryFn: () => api(searchNeeds, { input: view }),
    enabled: !isPlain || chosen !== undefined,
    placeholderData: keepPreviousData,
  });
  // No action may reach the rows of the filter that she has just left.
  const rows = search.isPlaceholderData ? undefined : search.data?.rows;
  const list = isPlain ? { ...today, page: 1 } : search.data;
  const needs = list?.needs ?? [];
  const { list: listRef, shown, showRest } = useFirstFew('needs', needs, isPlain && !chosen ? FIRST_SHOWN : Infinity);

  const listName = filter.kind ? `${TITLE}: ${kindLooks[filter.kind].badge}` : TITLE;
  const write = onWrite && ((some: RowName[]) => onWrite({ name: listName, rows: some }));
  function setFilter(next: NeedView): void {
    setView(next);
    if (chosen) setChosen(new Set());
  }
  function turnTo(page: number): void {
    setView({ ...filter, page: page > 1 ? page : undefined });
    const section = document.getElementById(SECTION_ID);
    section?.scrollIntoView();
    section?.querySelector('button')?.focus({ preventScroll: true });
  }
  const choosing = (today.total > 1 || chosen) && (
    <Button
      variant="quiet"
      icon={chosen ? X : ListChecks}
      className="-my-2 -mr-3 max-sm:px-3"
      onClick={() => setChosen(chosen ? undefined : new Set())}
    >
      <span className="max-sm:sr-only">{chosen ? 'Abbrechen' : 'Auswählen'}</span>
    </Button>
  );
  const hasParcels = list?.kinds.some(({ kind }) => kind === 'welcome-package');

  return (
    <Section id={SECTION_ID} title={TITLE} action={choosing}>
      <NeedFilters today={today} kinds={(list ?? today).kinds} filter={filter} onChange={setFilter} />
      {isFiltered && !chosen && needs.length > 0 && (
        <div className="mb-3 flex flex-wrap gap-2 text-compact empty:hidden max-sm:*:grow max-sm:*:px-2">
          {write && search.data && (
            <Button icon={Mail} disabled={!rows} onClick={() => rows && write(rows)}>
              {writeToLabel(customersIn(search.data.rows).length)}
            </Button>
          )}
          {filter.kind === 'welcome-package' && <PackingListLink filter={filter} />}
        </div>
      )}
      {chosen && <BulkBar rows={rows ?? []} chosen={chosen} onChange={setChosen} onWrite={write} />}
      {search.isEnabled && search.isError && !search.data ? (
        <FailedQuery query={search} />
      ) : (
        !list && <Skeleton className="h-72" />
      )}
      {list?.total === 0 && (
        <NothingShown putOffCount={today.putOff} onShowAll={isFiltered ? () => setFilter({}) : undefined} />
      )}
      {needs.length > 0 && (
        <Rows ref={listRef} aria-label={TITLE} aria-busy={!isPlain && !rows} className="aria-busy:opacity-60">
          {shown.map((need) => {
            const name = nameOfRow({ id: need.customer.id, key: need.key });
            return (
              <NeedRow
                key={name}
                need={need}
                choice={chosen && { checked: chosen.has(name), onChange: () => setChosen(toggled(chosen, name)) }}
                onAct={() => onAct(need)}
                onExtend={() => onExtend(need.customer)}
                onPutOff={() => setDelaying(need)}
              />
            );
          })}
        </Rows>
      )}
      {today.putOffOverdue > 0 && (
        <Notice tone="warning" className="mb-3">
          {counted(today.putOffOverdue, 'zurückgestellte Anfrage ist', 'zurückgestellte Anfragen sind')} überfällig.
        </Notice>
      )}
      <div className="-mb-3 flex flex-wrap items-center justify-center gap-x-2 border-t border-hairline pt-2 text-compact empty:hidden">
        <ShowMore className="" onClick={showRest}>
          {formatNumber(today.total - shown.length)} mehr anzeigen
        </ShowMore>
        {list && !showRest && <Pager page={list.page} total={list.total} onTurn={turnTo} />}
        {hasParcels && !filter.kind && <PackingListLink filter={filter} variant="quiet" />}
        <ShowPutOff count={today.putOff} />
      </div>
      {delaying && (
        <PutOffPopup
          lead={`${fullName(delaying.customer)}: ${delaying.reason}`}
          onChoose={(days) => saveChange(putOff(delaying, days), [getToday], 'Zurückgestellt')}
          onClose={() => setDelaying(undefined)}
        />
      )}
    </Section>
  );
}

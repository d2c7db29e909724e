import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { pathTo, PROGRAMME_PARAMETER, routes, TAB_PARAMETER, type CustomerTab } from '../../common/paths';
import { listCustomerThreads } from '../../contracts/coaching/threads';
import type { Output } from '../../contracts/contract';
import { listOpenings, type Opening } from '../../contracts/learning/openings';
import { getCustomerPage, type CustomerPage } from '../../contracts/office/customer-page';
import { RequestPopup } from '../features/coaching/requests/request-popup';
import { CustomerThreads } from '../features/coaching/threads/customer-threads';
import { ThreadPopup } from '../features/coaching/threads/thread-popup';
import { CurveChart } from '../features/learning/answers/curve-chart';
import { EnrolmentForm } from '../features/membership/enrolment-form';
import { RefusedAddress } from '../features/messaging/refused-address';
import { saveLeftOvers } from '../features/office/customer-page/call-note-saving';
import { inProgramme, ProgrammeCards } from '../features/office/customer-page/programme-cards';
import { AccessReason, isUntroubled } from '../features/office/customer-page/summary';
import { listLinkOf } from '../features/office/customers/lists';
import { RestoreAccess } from '../features/sales/restore-access';
import { codeOf } from '../lib/api-error';
import { useCall } from '../lib/queries';
import { useRouteId } from '../lib/route-id';
import { useIsAssistant, useUser } from '../lib/session';
import { texts } from '../lib/texts';
import { Page } from '../ui/page';
import { FailedQuery, Skeleton } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { HeaderWithActions } from './customer/actions';
import { AccessTab, ContactTab, HistoryTab, ProgressTab, type Conversation } from './customer/tabs';

interface OverviewProps {
  whole: CustomerPage;
  shared: Output<typeof listCustomerThreads> | undefined;
  openings: Opening[];
}

function Overview({ whole, shared, openings }: OverviewProps) {
  const isCoach = !useIsAssistant();
  const [search, setSearch] = useSearchParams();
  const customer = inProgramme(whole, Number(search.get(PROGRAMME_PARAMETER)));
  const show = (changes: Record<string, string>, replace: boolean) =>
    setSearch({ ...Object.fromEntries(search), ...changes }, { replace });
  const choose = (programmeId: number) => show({ [PROGRAMME_PARAMETER]: String(programmeId) }, true);
  const [enrolling, setEnrolling] = useState(false);
  const enrol = () => setEnrolling(true);
  // A conversation is opened outside the tabs, because "Workbook" goes when she takes her last share back.
  const [open, setOpen] = useState<Conversation>({});
  const openThread = (threadId: number) => setOpen({ threadId });

  const programmes = whole.elsewhere.length > 0 && (
    <ProgrammeCards customer={whole} chosenId={customer.programmeId} onChoose={choose} />
  );
  const reason = <AccessReason customer={customer} action={isCoach && <RestoreAccess customer={customer} />} />;
  const tab = (id: CustomerTab, title: string, content: ReactNode) => ({
    id,
    title,
    content: <div className="flex flex-col gap-4 sm:gap-5">{content}</div>,
  });
  const tabs = [
    tab(
      'verlauf',
      'Verlauf',
      <HistoryTab
        customer={whole}
        curves={shared?.curves ?? []}
        openings={openings}
        onEnrol={enrol}
        onOpen={setOpen}
      />,
    ),
    isCoach &&
      shared?.threads.length !== 0 &&
      tab(
        'workbook',
        'Workbook',
        <CustomerThreads
          id={whole.id}
          onOpen={openThread}
          showCurve={(curve) => <CurveChart curve={curve} title="Geteilte Werte" />}
        />,
      ),
    tab(
      'fortschritt',
      'Fortschritt',
      <>
        {programmes}
        <ProgressTab customer={customer} />
      </>,
    ),
    tab(
      'zugaenge',
      isCoach ? 'Zugänge und Käufe' : 'Zugänge',
      <>
        {programmes}
        {isUntroubled(customer) && reason}
        <AccessTab customer={customer} onEnrol={enrol} />
      </>,
    ),
    tab('kontakt', 'Kontakt und Daten', <ContactTab customer={customer} onOpen={setOpen} />),
  ].filter((each) => each !== false);
  const selected = tabs.find(({ id }) => id === search.get(TAB_PARAMETER))?.id ?? 'verlauf';

  // A click makes Radix select twice, by the press and by the focus, and the address changes before React has drawn it.
  function select(id: string): void {
    if (id !== (new URLSearchParams(location.search).get(TAB_PARAMETER) ?? 'verlauf'))
      show({ [TAB_PARAMETER]: id }, false);
  }

  return (
    <div className="flex flex-col gap-4">
      <HeaderWithActions whole={whole} customer={customer} />
      {!isUntroubled(customer) && reason}
      {customer.addressRefusal && (
        <RefusedAddress id={customer.id} email={customer.email} refusal={customer.addressRefusal} />
      )}
      <Tabs label="Bereiche" tabs={tabs} selected={selected} wrapsOnPhone onSelect={select} />
      {open.threadId && <ThreadPopup id={open.threadId} onOpen={openThread} onClose={() => setOpen({})} />}
      {open.requestId && <RequestPopup id={open.requestId} onClose={() => setOpen({})} />}
      {enrolling && <EnrolmentForm customer={customer} onEnrolled={choose} onClose={() => setEnrolling(false)} />}
    </div>
  );
}

function Loader({ id }: { id: number }) {
  const coachId = useUser().id;
  const coachOnly = { gcTime: 0, silent: true, enabled: !useIsAssistant() };
  const query = useCall(getCustomerPage, { id }, { gcTime: 0 });
  const shared = useCall(listCustomerThreads, { id }, coachOnly);
  const openings = useCall(listOpenings, { id }, coachOnly);
  useEffect(() => saveLeftOvers({ coachId, customerId: id }), [coachId, id]);

  // The two lists decide which tabs and cards there are, so the page waits for them rather than jump.
  const isWaiting = [shared, openings].some(({ isLoading, isFetched }) => isLoading && !isFetched);
  if (query.data && !isWaiting)
    return <Overview whole={query.data} shared={shared.data} openings={openings.data ?? []} />;
  if (query.isError && codeOf(query.error) === 'not-a-customer')
    return <Navigate to={pathTo.editCustomer(id)} replace />;
  if (!query.isError) return <Skeleton className="h-dvh" />;
  return (
    <Page title={texts.customerRole} back={listLinkOf('active')}>
      <FailedQuery query={query} />
    </Page>
  );
}

export default function CustomerOverview() {
  const id = useRouteId();
  return id ? <Loader key={id} id={id} /> : <Navigate to={routes.activeCustomers} replace />;
}

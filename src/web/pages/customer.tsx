import { ArrowLeftRight, Mail, Pencil, Plus, UserCheck, UserRoundPlus } from 'lucide-react';
import { useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { getCustomerPage, type CustomerPage } from '../../contracts/office/customer-page';
import { fullName } from '../../common/german';
import { pathTo, PROGRAMME_PARAMETER, routes } from '../../common/paths';
import { CurveChart } from '../features/learning/answers/curve-chart';
import { CustomerFinishes } from '../features/learning/ending/customer-finishes';
import { CustomerBonus } from '../features/learning/bonus/customer-bonus';
import { EnrolmentForm } from '../features/membership/enrolment-form';
import { ContactSection } from '../features/office/customer-page/contact-section';
import { NotesSection } from '../features/office/customer-page/notes-section';
import { OneToOneSection } from '../features/coaching/one-to-one/one-to-one-section';
import { OpeningsSection } from '../features/office/customer-page/openings-section';
import { inProgramme, ProgrammeCards } from '../features/office/customer-page/programme-cards';
import { ProgressSection } from '../features/office/customer-page/progress-section';
import { AccessReason, statusOf, summaryOf } from '../features/office/customer-page/summary';
import { EnrolmentsSection } from '../features/membership/enrolments-section';
import { TermSection } from '../features/membership/term-section';
import { CustomerChange, type Change } from '../features/office/customers/customer-change';
import { Invitation } from '../features/office/customers/invitation';
import { listLinkOf, listPathOf } from '../features/office/customers/lists';
import { Composer } from '../features/coaching/mailing/composer';
import { MailRows } from '../features/messaging/mail-rows';
import { RefusedAddress } from '../features/messaging/refused-address';
import { PackageForm } from '../features/office/customers/package-form';
import { CustomerData } from '../features/office/privacy/data-sections';
import { RequestPopup } from '../features/coaching/requests/request-popup';
import { RequestRows } from '../features/coaching/requests/request-rows';
import { CustomerThreads } from '../features/coaching/threads/customer-threads';
import { OrderActionPopup } from '../features/sales/order-action-popup';
import { OrderLine, type OrderAction } from '../features/sales/order-line';
import { RestoreAccess } from '../features/sales/restore-access';
import { codeOf } from '../lib/api-error';
import { useProgrammes } from '../lib/offers';
import { useCall } from '../lib/queries';
import { useRouteId } from '../lib/route-id';
import { texts } from '../lib/texts';
import { Button, ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { NoRows } from '../ui/rows';
import { Section } from '../ui/section';
import { FailedQuery, Skeleton } from '../ui/states';

function Overview({ whole }: { whole: CustomerPage }) {
  const [search, setSearch] = useSearchParams();
  const customer = inProgramme(whole, Number(search.get(PROGRAMME_PARAMETER)));
  const choose = (programmeId: number) => setSearch({ [PROGRAMME_PARAMETER]: String(programmeId) }, { replace: true });
  const hasSeveral = whole.elsewhere.length > 0;
  const canEnrol = useProgrammes().length > 0;
  const [form, setForm] = useState<'enrolment' | 'package'>();
  const [writing, setWriting] = useState(false);
  const [change, setChange] = useState<Change['kind']>();
  const isActive = customer.status === 'active';
  const [requestId, setRequestId] = useState<number>();
  const [orderAction, setOrderAction] = useState<OrderAction>();
  const actions = (
    <>
      <Button variant="filled" icon={Mail} onClick={() => setWriting(true)}>
        Schreiben
      </Button>
      <ButtonLink to={pathTo.editCustomer(customer.id)} icon={Pencil}>
        Bearbeiten{' '}
      </ButtonLink>
      <Button
        icon={isActive ? UserCheck : UserRoundPlus}
        onClick={() => setChange(isActive ? 'complete' : 'reactivate')}
      >
        {isActive ? 'Abschließen' : 'Aktivieren'}
      </Button>
      {canEnrol && (
        <Button icon={Plus} onClick={() => setForm('enrolment')}>
          Weiteren Zugang geben
        </Button>
      )}
    </>
  );
  const column = 'flex min-w-0 flex-col gap-4 sm:gap-5';

  return (
    <Page title={fullName(customer)} lead={summaryOf(whole)} back={listLinkOf(statusOf(whole))} actions={actions}>
      {hasSeveral && <ProgrammeCards customer={whole} chosenId={customer.programmeId} onChoose={choose} />}
      <AccessReason customer={customer} action={<RestoreAccess customer={customer} />} />
      {customer.addressRefusal && (
        <RefusedAddress id={customer.id} email={customer.email} refusal={customer.addressRefusal} />
      )}
      {customer.invited && <Invitation customer={customer} />}
      <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-[3fr_2fr]">
        <div className={column}>
          <ProgressSection key={customer.programmeId} customer={customer} />
          <CustomerFinishes id={customer.id} />
          <OpeningsSection customer={customer} />
          <CustomerBonus id={customer.id} />
          <CustomerThreads
            id={customer.id}
            showCurve={(curve) => <CurveChart curve={curve} title="Geteilte Werte" />}
          />
          <NotesSection customer={customer} />
          <Section title="Anfragen">
            {customer.requests.length > 0 ? (
              <RequestRows label="Anfragen" requests={customer.requests} withoutSender onOpen={setRequestId} />
            ) : (
              <NoRows>Bisher keine.</NoRows>
            )}
          </Section>
        </div>
        <div className={column}>
          <TermSection customer={customer} />
          <EnrolmentsSection
            customer={customer}
            showOrder={(order) => <OrderLine order={order} onAct={setOrderAction} />}
          >
            {hasSeveral && (
              <Button icon={ArrowLeftRight} className="mt-2" onClick={() => setForm('package')}>
                Paket wechseln
              </Button>
            )}
          </EnrolmentsSection>
          <OneToOneSection customer={customer} />
          <ContactSection customer={customer} />
          {customer.mails.length > 0 && (
            <Section title="Letzte E-Mails">
              <MailRows label="Letzte E-Mails" mails={customer.mails} knownAddress={customer.email} />
            </Section>
          )}
          <CustomerData id={customer.id} onDelete={() => setChange('delete')} />
        </div>
      </div>
      {change && (
        <CustomerChange
          kind={change}
          customer={customer}
          programmeName={hasSeveral ? customer.programmeName : undefined}
          staysOnPage
          leaveFor={change === 'delete' ? listPathOf(statusOf(whole)) : undefined}
          onClose={() => setChange(undefined)}
        />
      )}
      {orderAction && (
        <OrderActionPopup {...orderAction} customer={customer} onClose={() => setOrderAction(undefined)} />
      )}
      {form === 'enrolment' && (
        <EnrolmentForm customer={customer} onEnrolled={choose} onClose={() => setForm(undefined)} />
      )}
      {form === 'package' && <PackageForm customer={customer} onClose={() => setForm(undefined)} />}
      {writing && <Composer customer={customer} onClose={() => setWriting(false)} />}
      {requestId && <RequestPopup id={requestId} onClose={() => setRequestId(undefined)} />}
    </Page>
  );
}

function Loader({ id }: { id: number }) {
  const query = useCall(getCustomerPage, { id }, { gcTime: 0 });
  if (query.data) return <Overview whole={query.data} />;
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

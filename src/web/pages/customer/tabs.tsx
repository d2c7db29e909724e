import { ArrowLeftRight, Plus } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Curve } from '../../../contracts/learning/answers';
import type { Opening } from '../../../contracts/learning/openings';
import type { CustomerPage } from '../../../contracts/office/customer-page';
import type { TimelineEntry } from '../../../contracts/office/timeline';
import { OneToOneSection } from '../../features/coaching/one-to-one/one-to-one-section';
import { UpcomingCall, upcomingCallOf } from '../../features/coaching/one-to-one/upcoming-call';
import { RequestRows } from '../../features/coaching/requests/request-rows';
import { CurveChart } from '../../features/learning/answers/curve-chart';
import { CustomerBonus } from '../../features/learning/bonus/customer-bonus';
import { CustomerFinishes } from '../../features/learning/ending/customer-finishes';
import { EnrolmentsSection } from '../../features/membership/enrolments-section';
import { TermSection } from '../../features/membership/term-section';
import { MailRows } from '../../features/messaging/mail-rows';
import { AccessesCard } from '../../features/office/customer-page/accesses-card';
import { CallNote } from '../../features/office/customer-page/call-note';
import { ContactSection } from '../../features/office/customer-page/contact-section';
import { OpeningsSection } from '../../features/office/customer-page/openings-section';
import { ProgressSection } from '../../features/office/customer-page/progress-section';
import { Timeline } from '../../features/office/customer-page/timeline';
import { Invitation } from '../../features/office/customers/invitation';
import { PackageForm } from '../../features/office/customers/package-form';
import { CustomerData } from '../../features/office/privacy/data-sections';
import { OrderActionPopup } from '../../features/sales/order-action-popup';
import { OrderLine, type OrderAction } from '../../features/sales/order-line';
import { useIsAssistant } from '../../lib/session';
import { useProgrammes } from '../../lib/offers';
import { Button } from '../../ui/button';
import { NoRows } from '../../ui/rows';
import { Section } from '../../ui/section';

// The tabs of a customer's page, each put together from several areas.

const COLUMN = 'flex min-w-0 flex-col gap-4 sm:gap-5';

function Columns({ aside, slim, children }: { aside: ReactNode; slim?: boolean; children: ReactNode }) {
  return (
    <div className={`grid items-start gap-4 sm:gap-5 ${slim ? 'xl:grid-cols-[2fr_1fr]' : 'xl:grid-cols-[3fr_2fr]'}`}>
      <div className={COLUMN}>{children}</div>
      <div className={COLUMN}>{aside}</div>
    </div>
  );
}

/** Only with several programmes is there a further access to give. */
function EnrolButton(button: ComponentProps<typeof Button>) {
  return useProgrammes().length > 0 && <Button icon={Plus} {...button} />;
}

interface TabProps {
  customer: CustomerPage;
}

type AccessProps = TabProps & { onEnrol: () => void };

export type Conversation = Pick<TimelineEntry, 'threadId' | 'requestId'>;
type TalkProps = TabProps & { onOpen: (conversation: Conversation) => void };
type HistoryProps = AccessProps & TalkProps & { curves: Curve[]; openings: Opening[] };

export function HistoryTab({ customer, curves, openings, onEnrol, onOpen }: HistoryProps) {
  const isCoach = !useIsAssistant();
  const upcoming = upcomingCallOf(customer);
  const callId = upcoming?.call.id;
  const lastAnswered = ({ points }: Curve) => points.at(-1)?.createdAt ?? '';
  const curve = curves.toSorted((a, b) => lastAnswered(a).localeCompare(lastAnswered(b))).at(-1);

  const aside = (
    <>
      {curve && (
        <Section title={curve.question.text}>
          <CurveChart curve={curve} title="Geteilte Werte" />
        </Section>
      )}
      <AccessesCard customer={customer} openings={openings}>
        {isCoach && (
          <EnrolButton className="mt-1 w-full" onClick={onEnrol}>
            Zugang geben
          </EnrolButton>
        )}
      </AccessesCard>
    </>
  );
  return (
    <Columns slim aside={aside}>
      {customer.invited && <Invitation customer={customer} />}
      {upcoming && (
        <UpcomingCall key={callId} customer={customer} upcoming={upcoming}>
          {isCoach && callId && <CallNote customer={customer} callId={callId} />}
        </UpcomingCall>
      )}
      <Timeline customer={customer} takesNotes={isCoach} nextCallId={callId} onOpenConversation={onOpen} />
    </Columns>
  );
}

export function ProgressTab({ customer }: TabProps) {
  const isCoach = !useIsAssistant();
  const aside = (
    <>
      <OneToOneSection customer={customer} />
      {isCoach && <CustomerFinishes id={customer.id} />}
      {isCoach && <CustomerBonus id={customer.id} />}
    </>
  );
  return (
    <Columns aside={aside}>
      <ProgressSection key={customer.programmeId} customer={customer} />
      {isCoach && <OpeningsSection customer={customer} />}
    </Columns>
  );
}

export function AccessTab({ customer, onEnrol }: AccessProps) {
  const [orderAction, setOrderAction] = useState<OrderAction>();
  const [changingPackage, setChangingPackage] = useState(false);
  if (useIsAssistant()) return <TermSection customer={customer} />;
  return (
    <Columns aside={<TermSection customer={customer} />}>
      <EnrolmentsSection customer={customer} showOrder={(order) => <OrderLine order={order} onAct={setOrderAction} />}>
        <div className="mt-2 flex flex-wrap gap-2">
          <Button icon={ArrowLeftRight} onClick={() => setChangingPackage(true)}>
            Paket wechseln
          </Button>
          <EnrolButton onClick={onEnrol}>Weiteren Zugang geben</EnrolButton>
        </div>
      </EnrolmentsSection>
      {orderAction && (
        <OrderActionPopup {...orderAction} customer={customer} onClose={() => setOrderAction(undefined)} />
      )}
      {changingPackage && <PackageForm customer={customer} onClose={() => setChangingPackage(false)} />}
    </Columns>
  );
}

export function ContactTab({ customer, onOpen }: TalkProps) {
  const isCoach = !useIsAssistant();
  const aside = (
    <>
      <Section title="Anfragen">
        {customer.requests.length > 0 ? (
          <RequestRows
            label="Anfragen"
            requests={customer.requests}
            withoutSender
            onOpen={(requestId) => onOpen({ requestId })}
          />
        ) : (
          <NoRows>Bisher keine.</NoRows>
        )}
      </Section>
      {customer.mails.length > 0 && (
        <Section title="Letzte E-Mails">
          <MailRows label="Letzte E-Mails" mails={customer.mails} knownAddress={customer.email} />
        </Section>
      )}
    </>
  );
  return (
    <Columns aside={aside}>
      <ContactSection customer={customer} />
      {isCoach && <CustomerData id={customer.id} />}
    </Columns>
  );
}

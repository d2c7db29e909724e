import { useState } from 'react';
import { Navigate } from 'react-router';
import { DAYS_TO_RESPOND, getToday, type Need } from '../../../contracts/office/needs';
import { customersIn, isAnsweredByMail, pageOf, putOff } from '../../features/office/overview/need-kinds';
import type { RowsToWrite } from '../../features/office/overview/needs';
import { lazyPart } from '../../lib/lazy';
import { saveChange } from '../../lib/saving';
import { useIsAssistant } from '../../lib/session';

const AddressForm = lazyPart(
  async () => (await import('../../features/office/customer-page/address-form')).AddressForm,
);
const OneToOneForm = lazyPart(
  async () => (await import('../../features/coaching/one-to-one/one-to-one-form')).OneToOneForm,
);
export const TermForm = lazyPart(async () => (await import('../../features/membership/term-form')).TermForm);
const AccessEndForm = lazyPart(async () => (await import('../../features/membership/access-end-form')).AccessEndForm);
const CustomerChange = lazyPart(
  async () => (await import('../../features/office/customers/customer-change')).CustomerChange,
);
const ResendInvitation = lazyPart(
  async () => (await import('../../features/office/customers/invitation')).ResendInvitation,
);
const Composer = lazyPart(async () => (await import('../../features/coaching/mailing/composer')).Composer);
const RequestPopup = lazyPart(
  async () => (await import('../../features/coaching/requests/request-popup')).RequestPopup,
);
const ThreadPopup = lazyPart(async () => (await import('../../features/coaching/threads/thread-popup')).ThreadPopup);

/** The longest that a row can be put off. */
const DAYS_LEFT_OPEN = 365;

/** What a row's button opens, put together from several areas. */
export function NeedAction({ need, onClose }: { need: Need; onClose: () => void }) {
  const { kind, customer, programmeName, requestId, call } = need;
  const [threadId, setThreadId] = useState(need.threadId);
  const hideUntilReplyIsDue = () => putOff(need, DAYS_TO_RESPOND);
  const leaveOpen = () => saveChange(putOff(need, DAYS_LEFT_OPEN), [getToday], 'Der Zugang bleibt offen');
  const props = { customer, onClose };
  const isAssistant = useIsAssistant();

  if (requestId) return <RequestPopup id={requestId} onClose={onClose} />;
  if (threadId) return <ThreadPopup id={threadId} onOpen={setThreadId} onClose={onClose} />;
  if (kind === 'payment') return <Navigate to={pageOf(need)} />;
  if (kind === 'subscription-ended')
    return <AccessEndForm programmeName={programmeName} onLeaveOpen={leaveOpen} {...props} />;
  if (call) return <OneToOneForm call={call} confirming={kind === 'call-unconfirmed'} {...props} />;
  if (kind === 'term-ending') return <TermForm {...props} />;
  if (kind === 'term-over')
    return <CustomerChange kind="complete" programmeName={programmeName} staysOnPage {...props} />;
  if (kind === 'welcome-package') return <AddressForm sendsPackage {...props} />;
  if (kind === 'never-logged-in' && customer.invited)
    return <ResendInvitation onSent={hideUntilReplyIsDue} {...props} />;
  return isAssistant ? <Navigate to={pageOf(need)} /> : <Composer onSent={hideUntilReplyIsDue} {...props} />;
}

export function RowsComposer({ name, rows, onClose }: RowsToWrite & { onClose: () => void }) {
  const answered = rows.filter(isAnsweredByMail);
  const lead = 'Sendest du jetzt, stellen wir alle für eine Woche zurück, die inaktiv sind oder nie angemeldet waren.';
  return (
    <Composer
      people={{ name, ids: customersIn(rows) }}
      lead={answered.length > 0 ? lead : undefined}
      onSent={async (leftOut) =>
        (await import('../../features/office/overview/bulk-actions')).putOffAfterMail(answered, leftOut)
      }
      onClose={onClose}
    />
  );
}

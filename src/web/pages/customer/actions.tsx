import { Mail, Pencil, Trash2, UserCheck, UserRoundPlus } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { pathTo } from '../../../common/paths';
import type { CustomerPage } from '../../../contracts/office/customer-page';
import { Composer } from '../../features/coaching/mailing/composer';
import { CustomerHeader } from '../../features/office/customer-page/header';
import { statusOf } from '../../features/office/customer-page/summary';
import { CustomerChange, type Change } from '../../features/office/customers/customer-change';
import { listLinkOf, listPathOf } from '../../features/office/customers/lists';
import { ViewAsButton } from '../../features/office/view-as/view-as-button';
import { useIsAssistant } from '../../lib/session';
import { Button } from '../../ui/button';
import { Menu } from '../../ui/menu';

/** Her name and facts, with what can be done to her account. */
export function HeaderWithActions({ whole, customer }: { whole: CustomerPage; customer: CustomerPage }) {
  const navigate = useNavigate();
  const isCoach = !useIsAssistant();
  const [writing, setWriting] = useState(false);
  const [change, setChange] = useState<Change['kind']>();
  const hasSeveral = whole.elsewhere.length > 0;
  const statusChange =
    customer.status === 'active'
      ? { label: 'Abschließen', icon: UserCheck, onSelect: () => setChange('complete') }
      : { label: 'Aktivieren', icon: UserRoundPlus, onSelect: () => setChange('reactivate') };
  const menu = (
    <Menu
      items={[
        { label: 'Bearbeiten', icon: Pencil, onSelect: () => void navigate(pathTo.editCustomer(customer.id)) },
        isCoach && statusChange,
        isCoach && { label: 'Konto löschen', icon: Trash2, destructive: true, onSelect: () => setChange('delete') },
      ]}
    />
  );

  return (
    <>
      <CustomerHeader customer={customer} back={listLinkOf(statusOf(whole))} menu={menu}>
        <ViewAsButton
          customer={customer}
          programmeId={hasSeveral ? customer.programmeId : undefined}
          className="max-sm:grow"
        />
        {isCoach && (
          <Button variant="filled" icon={Mail} className="max-sm:grow" onClick={() => setWriting(true)}>
            Schreiben
          </Button>
        )}
      </CustomerHeader>
      {writing && <Composer customer={customer} onClose={() => setWriting(false)} />}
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
    </>
  );
}

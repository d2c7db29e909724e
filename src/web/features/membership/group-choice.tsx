import { Pencil, Users } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { formatDay, fullName } from '../../../common/german';
import { id } from '../../../contracts/fields';
import { addToGroup, removeFromGroup, type Group } from '../../../contracts/membership/groups';
import type { CustomerPage } from '../../../contracts/office/customer-page';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { showSaved } from '../../lib/saving';
import { customerCalls } from '../../lib/stale';
import { IconButton } from '../../ui/button';
import { FormPopup } from '../../ui/form-popup';
import { asGroupId, GroupField, useGroupsOf } from '../../ui/group-field';

interface GroupFormProps {
  customer: CustomerPage;
  groups: Group[];
  onClose: () => void;
}

function consequenceOf(from: Group | undefined, to: Group | undefined): string | undefined {
  if (from === to) return undefined;
  if (to?.startsOn)
    return `Die Laufzeit beginnt dann am ${formatDay(to.startsOn)}, und ihr Ende verschiebt sich mit. Vor diesem Tag gibt es keinen Zugang.`;
  return from?.startsOn && 'Dann gilt wieder der eigene Start, und das Ende verschiebt sich mit.';
}

function GroupForm({ customer, groups, onClose }: GroupFormProps) {
  const choice = useCallForm({
    schema: z.object({ group: z.optional(id) }),
    defaultValues: { group: customer.groupId },
    async send({ group }): Promise<void> {
      const input = { customers: [customer.id] };
      if (group) await api(addToGroup, { params: { id: group }, input });
      else if (customer.groupId) await api(removeFromGroup, { params: { id: customer.groupId }, input });
      await showSaved(customerCalls);
      onClose();
    },
  });
  const chosenId = useWatch({ control: choice.form.control, name: 'group' });
  const [from, to] = [customer.groupId, chosenId].map((groupId) => groups.find((group) => group.id === groupId));
  return (
    <FormPopup title="Gruppe wählen" lead={`Für ${fullName(customer)}.`} form={choice} onClose={onClose}>
      <GroupField groups={groups} hint={consequenceOf(from, to)} {...choice.field('group', asGroupId)} />
    </FormPopup>
  );
}

/** Her group in one programme. It shows nothing while that programme has none. */
export function GroupChoice({ customer }: { customer: CustomerPage }) {
  const groups = useGroupsOf(customer.programmeId);
  const [choosing, setChoosing] = useState(false);
  if (groups.length === 0) return null;
  return (
    <div className="mt-3 flex items-center gap-3 border-y border-hairline py-1">
      <Users size={18} className="text-muted" />
      <p className="min-w-0 grow">{groups.find((group) => group.id === customer.groupId)?.name ?? 'Ohne Gruppe'}</p>
      <IconButton icon={Pencil} label="Gruppe wählen" className="-mr-2.5" onClick={() => setChoosing(true)} />
      {choosing && <GroupForm customer={customer} groups={groups} onClose={() => setChoosing(false)} />}
    </div>
  );
}

import { useWatch } from 'react-hook-form';
import { fullName } from '../../../common/german';
import { listPackages } from '../../../contracts/content/catalog';
import { createEnrolment } from '../../../contracts/membership/enrolments';
import type { CustomerPage } from '../../../contracts/office/customer-page';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { showMailed } from '../../lib/mail-receipt';
import { useCall } from '../../lib/queries';
import { showSaved } from '../../lib/saving';
import { customerCalls } from '../../lib/stale';
import { today } from '../../lib/term';
import { packageSummary } from '../../lib/titles';
import { Checkbox, SelectField, TextField } from '../../ui/field';
import { FormPopup } from '../../ui/form-popup';
import { asGroupId, GroupField, useGroupsOf } from '../../ui/group-field';
import { PackageOptions } from '../../ui/package-options';

interface EnrolmentFormProps {
  customer: CustomerPage;
  onEnrolled: (programmeId: number) => void;
  onClose: () => void;
}

export function EnrolmentForm({ customer, onEnrolled, onClose }: EnrolmentFormProps) {
  const enrolling = useCallForm({
    schema: createEnrolment.input,
    defaultValues: { package: '', start: today(), notify: true },
    async send(values): Promise<void> {
      const input = { ...values, group: group?.id };
      const { programmeId, alreadyEnrolled, mail } = await api(createEnrolment, { params: customer, input });
      const saved = alreadyEnrolled ? 'Diesen Zugang gibt es schon.' : 'Der Zugang ist eingerichtet.';
      await (mail.queued > 0 ? showMailed(customerCalls, mail, undefined, saved) : showSaved(customerCalls, saved));
      onEnrolled(programmeId);
      onClose();
    },
  });
  const [label, groupId] = useWatch({ control: enrolling.form.control, name: ['package', 'group'] });
  const chosen = useCall(listPackages, undefined, { silent: true }).data?.[label];
  const groups = useGroupsOf(chosen?.programmeId);
  const group = groups.find(({ id }) => id === groupId);

  return (
    <FormPopup
      title="Weiteren Zugang geben"
      submitLabel="Zugang geben"
      lead={`Was ${fullName(customer)} schon hat, bleibt, wie es ist.`}
      form={enrolling}
      onClose={onClose}
    >
      <SelectField
        label="Paket"
        hint={chosen && packageSummary(chosen)}
        {...enrolling.field('package', { onChange: () => enrolling.form.setValue('group', undefined) })}
      >
        <option value="">Bitte wählen</option>
        <PackageOptions only={({ active }, archived) => active && !archived} />
      </SelectField>
      {groups.length > 0 && (
        <GroupField key={chosen?.programmeId} groups={groups} {...enrolling.field('group', asGroupId)} />
      )}
      {!group?.startsOn && <TextField label="Start der Laufzeit" type="date" {...enrolling.field('start')} />}
      <Checkbox
        label={customer.invited ? 'Einladung per E-Mail senden' : 'Per E-Mail Bescheid geben'}
        {...enrolling.field('notify')}
      />
    </FormPopup>
  );
}

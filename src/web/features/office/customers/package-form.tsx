import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { fullName } from '../../../../common/german';
import { packageLabel } from '../../../../contracts/fields';
import type { CustomerPage } from '../../../../contracts/office/customer-page';
import { updateCustomer } from '../../../../contracts/office/customers';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { useProgrammes } from '../../../lib/offers';
import { saveChange } from '../../../lib/saving';
import { customerCalls } from '../../../lib/stale';
import { SelectField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { PackageOptions } from '../../../ui/package-options';
import { PackageChangeNotice } from './package-change-notice';

/** Changes her package within one programme. */
export function PackageForm({ customer, onClose }: { customer: CustomerPage; onClose: () => void }) {
  const choice = useCallForm({
    schema: z.object({ package: packageLabel }),
    defaultValues: { package: customer.package },
    send: (input) => saveChange(api(updateCustomer, { params: customer, input }), customerCalls).then(onClose),
  });
  const chosen = useWatch({ control: choice.form.control, name: 'package' });
  const hasProgrammes = useProgrammes().length > 0;
  return (
    <FormPopup
      title="Paket wechseln"
      lead={`Für ${fullName(customer)}${hasProgrammes ? ` in „${customer.programmeName}“` : ''}.`}
      form={choice}
      onClose={onClose}
    >
      <SelectField
        label="Paket"
        hint={hasProgrammes && 'Ein Paket aus einem anderen Programm kommt mit „Weiteren Zugang geben“ dazu.'}
        {...choice.field('package')}
      >
        <PackageOptions
          chosen={customer.package}
          only={({ active, programmeId }, archived) => active && !archived && programmeId === customer.programmeId}
        />
      </SelectField>
      {chosen !== customer.package && <PackageChangeNotice customer={customer} label={chosen} />}
    </FormPopup>
  );
}

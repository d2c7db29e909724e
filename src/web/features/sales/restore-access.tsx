import { LockOpen } from 'lucide-react';
import { useState } from 'react';
import * as z from 'zod/mini';
import { fullName } from '../../../common/german';
import type { Input } from '../../../contracts/contract';
import { getCustomerPage, type CustomerPage } from '../../../contracts/office/customer-page';
import { restoreAccess } from '../../../contracts/sales/purchases';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { refetch } from '../../lib/queries';
import { saveChange } from '../../lib/saving';
import { customerCalls } from '../../lib/stale';
import { isClosedByPayment } from '../../lib/term';
import { Button } from '../../ui/button';
import { Confirmation } from '../../ui/confirmation';
import { SelectField } from '../../ui/field';
import { FormPopup } from '../../ui/form-popup';
import { PackageOptions } from '../../ui/package-options';

interface QuestionProps {
  customer: CustomerPage;
  onClose: () => void;
}

const restore = (customer: CustomerPage, input: Input<typeof restoreAccess>) =>
  saveChange(
    api(restoreAccess, { params: customer, input: { ...input, programme: customer.programmeId } }),
    customerCalls,
    'Die Sperre ist aufgehoben',
  );

const whenItMakesSense = (customer: CustomerPage) =>
  `Das ist sinnvoll, wenn ${fullName(customer)} auf anderem Weg bezahlt hat oder ihr euch geeinigt habt.`;

function ReopenForm({ customer, onClose }: QuestionProps) {
  const choice = useCallForm({
    schema: z.required(restoreAccess.input, { package: true }),
    defaultValues: { package: '' },
    send: (input) => restore(customer, input).then(onClose),
  });
  return (
    <FormPopup
      title="Zugang öffnen"
      submitLabel="Zugang öffnen"
      lead={whenItMakesSense(customer)}
      form={choice}
      onClose={onClose}
    >
      <SelectField
        label="Mit welchem Paket?"
        hint="Die Laufzeit zählt weiter ab dem bisherigen Start. Der Zugang hängt dann an keinem Kauf mehr."
        {...choice.field('package')}
      >
        <option value="">Bitte wählen</option>
        <PackageOptions
          only={(pack, archived) =>
            pack.programmeId === customer.programmeId && (!archived || pack.label === customer.package)
          }
        />
      </SelectField>
    </FormPopup>
  );
}

function WaiveConfirmation({ customer, onClose }: QuestionProps) {
  const { heldPackageName } = customer;
  return (
    <Confirmation
      title={`${heldPackageName ?? 'Zugang'} öffnen?`}
      onConfirm={() => restore(customer, {})}
      onClose={onClose}
    >
      <p>
        {whenItMakesSense(customer)} Die fehlende Rate sperrt dann nichts mehr. Bleibt später wieder eine aus, ruht{' '}
        {heldPackageName ? 'das Paket' : 'der Zugang'} erneut.
      </p>
    </Confirmation>
  );
}

/** Lifts what a missed payment or a refund has closed. It shows nothing while there is no such trouble. */
export function RestoreAccess({ customer }: { customer: CustomerPage }) {
  const { barrier, heldPackageName } = customer;
  const [asking, setAsking] = useState(false);
  // A missed payment may have become a refund since the page was loaded, and that needs the other question.
  const ask = useAction(() => refetch(getCustomerPage).then(() => setAsking(true)));
  if (!isClosedByPayment(barrier) && !heldPackageName) {
    if (asking) setAsking(false);
    return null;
  }
  const Question = barrier === 'refunded' ? ReopenForm : WaiveConfirmation;
  return (
    <>
      <Button icon={LockOpen} pending={ask.pending} onClick={ask.run}>
        {heldPackageName ?? 'Zugang'} trotzdem öffnen
      </Button>
      {asking && <Question customer={customer} onClose={() => setAsking(false)} />}
    </>
  );
}

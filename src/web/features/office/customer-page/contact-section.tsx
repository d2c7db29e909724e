import { clsx } from 'clsx';
import { Mail, MapPin, Pencil, Phone } from 'lucide-react';
import { useState } from 'react';
import { getCustomerPage, updateCustomerPage, type CustomerPage } from '../../../../contracts/office/customer-page';
import { formatDay } from '../../../../common/german';
import { pathTo } from '../../../../common/paths';
import { getToday } from '../../../../contracts/office/needs';
import { api } from '../../../lib/api';
import { mailtoLink, telLink } from '../../../lib/formats';
import { saveChange } from '../../../lib/saving';
import { IconButton, IconLink } from '../../../ui/button';
import { Rows } from '../../../ui/rows';
import { SavingCheckbox } from '../../../ui/saving-checkbox';
import { Section } from '../../../ui/section';
import { AddressForm } from './address-form';

export function ContactSection({ customer }: { customer: CustomerPage }) {
  const { email, phone, address, welcomePackageSentOn } = customer;
  const [editing, setEditing] = useState(false);
  const lines = [address.street, `${address.postcode} ${address.city}`.trim(), address.country].filter(Boolean);

  return (
    <Section title="Kontakt">
      <Rows>
        <li className="flex min-h-12 items-center gap-3">
          <Mail size={18} className="text-muted" />
          <a href={mailtoLink(email)} className="mr-auto min-w-0 py-2 hover:underline">
            {email}
          </a>
          <IconLink icon={Pencil} label="Kontaktdaten ändern" to={pathTo.editCustomer(customer.id)} />
        </li>
        {phone && (
          <li className="flex min-h-12 items-center gap-3">
            <Phone size={18} className="text-muted" />
            <a href={telLink(phone)} className="min-w-0 py-2 hover:underline">
              {phone}
            </a>
          </li>
        )}
        <li className="flex items-center gap-3 py-1.5">
          <MapPin size={18} className="text-muted" />
          <p className={clsx('min-w-0 grow py-1 whitespace-pre-line', lines.length === 0 && 'text-muted')}>
            {lines.join('\n') || 'Noch keine Postadresse'}
          </p>
          <IconButton icon={Pencil} label="Postadresse bearbeiten" onClick={() => setEditing(true)} />
        </li>
        {(customer.includesWelcomePackage || welcomePackageSentOn) && (
          <li className="py-1.5">
            <SavingCheckbox
              label="Willkommenspaket verschickt"
              hint={welcomePackageSentOn && `Abgehakt am ${formatDay(welcomePackageSentOn)}`}
              checked={welcomePackageSentOn !== undefined}
              onSave={(welcomePackageSent) =>
                saveChange(api(updateCustomerPage, { params: customer, input: { welcomePackageSent } }), [
                  getCustomerPage,
                  getToday,
                ])
              }
            />
          </li>
        )}
      </Rows>
      {editing && <AddressForm customer={customer} onClose={() => setEditing(false)} />}
    </Section>
  );
}

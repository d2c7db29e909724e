import { Check, MapPin, PackageCheck, Printer } from 'lucide-react';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { formatDay, fullName } from '../../../../common/german';
import type { Output } from '../../../../contracts/contract';
import type { getPackingList, Parcel } from '../../../../contracts/office/need-actions';
import { useAction } from '../../../lib/actions';
import { counted, formatNumber } from '../../../lib/formats';
import { today } from '../../../lib/term';
import { toggled } from '../../../lib/toggled';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { RowCheckbox } from '../../../ui/row-checkbox';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { EmptyState } from '../../../ui/states';
import { AddressForm } from '../customer-page/address-form';
import { tickOffParcels, type BulkResult } from './bulk-actions';
import { BulkResultPopup } from './bulk-result';

interface Packing {
  ids: ReadonlySet<number>;
  isPrinted?: boolean;
}

/**
 * The parcels that she is packing. One that comes in later is not among them, so that she ticks off only what she has
 * printed. That lies in the history's state, and so survives a reload.
 */
function usePacking(ready: Parcel[]) {
  const { search, state } = useLocation() as { search: string; state: { printed?: number[] } | null };
  const navigate = useNavigate();
  const [packing, setPacking] = useState<Packing>(() => ({
    ids: new Set(state?.printed ?? ready.map(({ customer }) => customer.id)),
    isPrinted: state?.printed !== undefined,
  }));
  function notePrinted(printed: number[] | undefined): void {
    setPacking({ ...packing, isPrinted: printed !== undefined });
    void navigate({ search }, { replace: true, state: { printed } });
  }
  return { ...packing, choose: (ids: ReadonlySet<number>) => setPacking({ ...packing, ids }), notePrinted };
}

function ParcelCard({ parcel, checked, onChange }: { parcel: Parcel; checked: boolean; onChange: () => void }) {
  const { customer, packageName } = parcel;
  const { street, postcode, city, country } = customer.address;
  return (
    <li
      className={`flex break-inside-avoid items-start gap-1 rounded-control border border-outline py-2 pr-4 pl-1 print:gap-4 print:border-dashed print:border-ink print:p-4 ${checked ? '' : 'print:hidden'}`}
    >
      <RowCheckbox label={`${fullName(customer)} auswählen`} className="print:hidden" {...{ checked, onChange }} />
      <span aria-hidden className="mt-3 hidden size-5 shrink-0 border border-ink print:block" />
      <div className="min-w-0 py-2.5">
        <address className="not-italic">
          <p className="font-semibold">{fullName(customer)}</p>
          <p>{street}</p>
          <p>{`${postcode} ${city}`.trim()}</p>
          {country && <p>{country}</p>}
        </address>
        <p className="mt-2 text-sm text-muted">{packageName}</p>
        {!postcode && <p className="text-sm font-medium text-warning">Die Postleitzahl fehlt</p>}
        {!customer.lastname && <p className="text-sm font-medium text-warning">Der Nachname fehlt</p>}
      </div>
    </li>
  );
}

function MissingAddresses({
  parcels,
  total,
  onEnter,
}: {
  parcels: Parcel[];
  total: number;
  onEnter: (parcel: Parcel) => void;
}) {
  const more = total > parcels.length ? ` Hier stehen die ersten ${formatNumber(parcels.length)}.` : '';
  return (
    <Section
      title="Die Adresse fehlt"
      lead={`${counted(total, 'Paket kann', 'Pakete können')} noch nicht raus.${more}`}
      className="print:border-0 print:p-0 print:shadow-none"
    >
      <Rows aria-label="Ohne Adresse">
        {parcels.map((parcel) => {
          const name = fullName(parcel.customer);
          return (
            <li
              key={parcel.customer.id}
              className="flex break-inside-avoid flex-wrap items-center gap-x-4 gap-y-2 py-3 print:py-1"
            >
              <p className="min-w-0 flex-1 basis-44">
                <span className="block font-semibold print:inline">{name}</span>{' '}
                <span className="text-sm wrap-anywhere text-muted">{parcel.customer.email}</span>
              </p>
              <Button
                icon={MapPin}
                aria-label={`Adresse eintragen: ${name}`}
                className="print:hidden"
                onClick={() => onEnter(parcel)}
              >
                Adresse eintragen
              </Button>
            </li>
          );
        })}
      </Rows>
    </Section>
  );
}

export function PackingList({
  ready,
  readyTotal,
  withoutAddress,
  withoutAddressTotal,
  putOff,
}: Output<typeof getPackingList>) {
  const { ids, isPrinted, choose, notePrinted } = usePacking(ready);
  const [entering, setEntering] = useState<Parcel>();
  const [result, setResult] = useState<BulkResult>();
  const idsOf = (parcels: Parcel[]) => parcels.map(({ customer }) => customer.id);
  const packed = idsOf(ready).filter((id) => ids.has(id));
  const tickOff = useAction(async () => {
    setResult(await tickOffParcels(packed));
    notePrinted(undefined);
  });
  function printList(): void {
    notePrinted(packed);
    print();
  }
  function enterAddress(parcel: Parcel): void {
    setEntering(parcel);
    if (!isPrinted) choose(new Set(ids).add(parcel.customer.id));
  }
  const hasAll = packed.length === ready.length;
  const chooseAll = ready.length > 1 && (
    <Button
      variant="quiet"
      className="-my-2 -mr-3 text-compact print:hidden"
      onClick={() => choose(new Set(hasAll ? [] : idsOf(ready)))}
    >
      {hasAll ? 'Alle abwählen' : 'Alle wählen'}
    </Button>
  );

  return (
    <>
      {readyTotal + withoutAddressTotal === 0 && (
        <EmptyState icon={PackageCheck} title="Hier ist nichts zu packen">
          Wer neu ein Paket mit Willkommenspaket bekommt, erscheint hier.
        </EmptyState>
      )}
      {ready.length > 0 && (
        <Section title="Bereit zum Versand" action={chooseAll} className="print:border-0 print:p-0 print:shadow-none">
          <p className="mb-4 hidden print:block">
            {counted(packed.length, 'Paket', 'Pakete')}, Stand {formatDay(today())}
          </p>
          <div className="mb-4 flex flex-col gap-2 sm:flex-row print:hidden">
            <Button
              variant={isPrinted ? 'outlined' : 'filled'}
              icon={Printer}
              disabled={packed.length === 0}
              onClick={printList}
            >
              {counted(packed.length, 'Adresse', 'Adressen')} drucken
            </Button>
            <Button
              variant={isPrinted ? 'filled' : 'outlined'}
              icon={Check}
              disabled={packed.length === 0}
              pending={tickOff.pending}
              onClick={tickOff.run}
            >
              {formatNumber(packed.length)} als verschickt abhaken
            </Button>
          </div>
          {readyTotal > ready.length && (
            <Notice className="mb-4 print:hidden">
              Das sind die ältesten {formatNumber(ready.length)} von {formatNumber(readyTotal)}. Hakst du sie ab, rücken
              die nächsten nach.
            </Notice>
          )}
          <ul aria-label="Pakete" className="grid gap-3 sm:grid-cols-2 xl:grid-cols-3 print:grid-cols-2!">
            {ready.map((parcel) => {
              const { id } = parcel.customer;
              return (
                <ParcelCard key={id} parcel={parcel} checked={ids.has(id)} onChange={() => choose(toggled(ids, id))} />
              );
            })}
          </ul>
        </Section>
      )}
      {withoutAddress.length > 0 && (
        <MissingAddresses parcels={withoutAddress} total={withoutAddressTotal} onEnter={enterAddress} />
      )}
      {putOff > 0 && (
        <Notice className="print:hidden">
          {counted(putOff, 'zurückgestelltes Paket steht', 'zurückgestellte Pakete stehen')} nicht auf dieser Liste.
        </Notice>
      )}
      {entering && <AddressForm customer={entering.customer} onClose={() => setEntering(undefined)} />}
      {result && <BulkResultPopup {...result} onClose={() => setResult(undefined)} />}
    </>
  );
}

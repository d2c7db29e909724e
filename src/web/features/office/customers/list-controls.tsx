import { clsx } from 'clsx';
import { useProgrammes } from '../../../lib/offers';
import { Select } from '../../../ui/field';
import { PackageOptions } from '../../../ui/package-options';
import { SearchInput } from '../../../ui/search-input';
import { orders, type Order } from './arrange';

export interface ListView {
  search: string;
  programmeId: number | undefined;
  packageLabel: string;
  order: Order;
}

interface ListControlsProps {
  view: ListView;

  onChange: (view: ListView) => void;
}

export function ListControls({ view, onChange }: ListControlsProps) {
  const programmes = useProgrammes();
  const { programmeId } = view;
  const set = (name: keyof ListView) => (event: { target: { value: string } }) =>
    onChange({ ...view, [name]: event.target.value });
  return (
    <search
      className={clsx(
        'grid grid-cols-2 gap-3',
        programmes.length > 0
          ? 'md:grid-cols-3 xl:grid-cols-[1fr_13rem_13rem_13rem]'
          : 'md:grid-cols-[1fr_13rem_13rem]',
      )}
    >
      <SearchInput
        aria-label="Kunden suchen"
        placeholder="Name, E-Mail, Telefon"
        className={programmes.length > 0 ? 'max-xl:col-span-full' : 'max-md:col-span-2'}
        value={view.search}
        onChange={set('search')}
      />
      {programmes.length > 0 && (
        <div className="max-md:col-span-2">
          <Select
            aria-label="Nach Programm filtern"
            value={programmeId ?? ''}
            onChange={({ target }) =>
              onChange({ ...view, programmeId: Number(target.value) || undefined, packageLabel: '' })
            }
          >
            <option value="">Alle Programme</option>
            {programmes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </div>
      )}
      <Select aria-label="Nach Paket filtern" value={view.packageLabel} onChange={set('packageLabel')}>
        <option value="">Alle Pakete</option>
        <PackageOptions
          chosen={view.packageLabel}
          only={(pack) => pack.programmeId === (programmeId ?? pack.programmeId)}
        />
      </Select>
      <Select aria-label="Sortierung" value={view.order} onChange={set('order')}>
        {Object.entries(orders).map(([order, { label }]) => (
          <option key={order} value={order}>
            {label}
          </option>
        ))}
      </Select>
    </search>
  );
}

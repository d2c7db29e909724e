import { clsx } from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useProgrammes } from '../../../lib/offers';
import { Button } from '../../../ui/button';
import { Select } from '../../../ui/field';
import { PackageOptions } from '../../../ui/package-options';
import { SearchInput } from '../../../ui/search-input';
import { orders, type Order } from './arrange';
import { useGroups } from '../../../ui/group-field';

export interface ListView {
  search: string;
  programmeId: number | undefined;
  groupId?: number;
  packageLabel: string;
  order: Order;
}

interface ListControlsProps {
  view: ListView;

  onChange: (view: ListView) => void;
}

/** By the number of filters for programme and group. */
const COLUMNS = [
  'md:grid-cols-[1fr_13rem_13rem]',
  'md:grid-cols-3 xl:grid-cols-[1fr_13rem_13rem_13rem]',
  'md:grid-cols-4 xl:grid-cols-[1fr_repeat(4,11.5rem)]',
];

export function ListControls({ view, onChange }: ListControlsProps) {
  const programmes = useProgrammes();
  const { programmeId } = view;
  const allGroups = useGroups();
  const groups = allGroups.filter((group) => group.programmeId === (programmeId ?? group.programmeId));
  const extras = Number(programmes.length > 0) + Number(groups.length > 0);
  const extraWidth = extras === 1 ? 'max-md:col-span-2' : undefined;
  const set = (name: keyof ListView) => (event: { target: { value: string } }) =>
    onChange({ ...view, [name]: event.target.value });
  const isNarrowed = Boolean(programmeId ?? view.groupId ?? view.packageLabel);
  // On a phone the selects are folded away, unless one of them hides somebody.
  const [isUnfolded, setIsUnfolded] = useState(isNarrowed);
  return (
    <search className={clsx('grid grid-cols-2 gap-3', COLUMNS[extras], !isUnfolded && 'max-sm:*:not-first:hidden')}>
      <div className={clsx('flex gap-2', extras > 0 ? 'max-xl:col-span-full' : 'max-md:col-span-2')}>
        <SearchInput
          aria-label="Kunden suchen"
          placeholder="Name, E-Mail, Telefon"
          className="min-w-0 grow"
          value={view.search}
          onChange={set('search')}
        />
        <Button
          icon={SlidersHorizontal}
          aria-label={isNarrowed ? 'Filtern und sortieren, ein Filter ist gesetzt' : 'Filtern und sortieren'}
          aria-expanded={isUnfolded}
          className="relative w-11 shrink-0 px-0! sm:hidden"
          onClick={() => setIsUnfolded(!isUnfolded)}
        >
          {isNarrowed && <span className="absolute top-1 right-1 size-2 rounded-full bg-accent" />}
        </Button>
      </div>
      {programmes.length > 0 && (
        <div className={extraWidth}>
          <Select
            aria-label="Nach Programm filtern"
            value={programmeId ?? ''}
            onChange={({ target }) =>
              onChange({
                ...view,
                programmeId: Number(target.value) || undefined,
                groupId: undefined,
                packageLabel: '',
              })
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
      {groups.length > 0 && (
        <div className={extraWidth}>
          <Select
            aria-label="Nach Gruppe filtern"
            value={view.groupId ?? ''}
            onChange={({ target }) => onChange({ ...view, groupId: Number(target.value) || undefined })}
          >
            <option value="">Alle Gruppen</option>
            {groups.map(({ id, name }) => (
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

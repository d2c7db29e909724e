import { listPackages } from '../../../contracts/content/catalog';
import { DAYS_OPEN_TO_BUYERS, listGroups, takesBuyers } from '../../../contracts/membership/groups';
import { saveProduct, type SalesSettings } from '../../../contracts/sales/purchases';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { useCall } from '../../lib/queries';
import { saveChange } from '../../lib/saving';
import { salesCalls } from '../../lib/stale';
import { today } from '../../lib/term';
import { Select } from '../../ui/field';
import { Notice } from '../../ui/notice';

/** The group that a product's buyers join. Nothing shows while its programme has no group. */
export function ProductGroup({ product }: { product: SalesSettings['products'][number] }) {
  const programmeId = useCall(listPackages, undefined, { silent: true }).data?.[product.package ?? '']?.programmeId;
  const groups = useCall(listGroups, undefined, { silent: true }).data?.filter(
    (each) => each.programmeId === programmeId,
  );
  const change = useAction((value: string) =>
    saveChange(api(saveProduct, { input: { ...product, group: Number(value) || null } }), salesCalls),
  );
  if (!groups?.length) return null;
  const chosen = groups.find(({ id }) => id === product.group);

  return (
    <>
      <div className="flex w-full justify-end pr-12">
        <Select
          aria-label={`Gruppe für ${product.productId}`}
          value={chosen?.id ?? ''}
          onChange={({ target }) => change.run(target.value)}
        >
          <option value="">In keine Gruppe</option>
          {groups.map(({ id, name }) => (
            <option key={id} value={id}>
              In die Gruppe „{name}“
            </option>
          ))}
        </Select>
      </div>
      {chosen && !takesBuyers(chosen, today()) && (
        <Notice tone="warning" className="w-full">
          Diese Gruppe läuft seit mehr als {DAYS_OPEN_TO_BUYERS} Tagen. Wer jetzt kauft, beginnt am Kauftag und ohne
          Gruppe.
        </Notice>
      )}
    </>
  );
}

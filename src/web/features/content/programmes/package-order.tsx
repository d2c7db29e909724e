import type { Pack } from '../../../../contracts/content/content';
import { orderPackages } from '../../../../contracts/content/programmes';
import { api } from '../../../lib/api';
import { packageSummary, packageTitle } from '../../../lib/titles';
import { Badge } from '../../../ui/badge';
import { Popup } from '../../../ui/modal';
import { saveContent } from '../editor/edits';
import { SortableList } from '../editor/sortable-list';

export function PackageOrder({ packages, onClose }: { packages: Pack[]; onClose: () => void }) {
  const save = (ordered: Pack[], { programmeId }: Pack) =>
    saveContent(api(orderPackages, { params: { id: programmeId }, input: { ids: ordered.map(({ id }) => id) } }));
  return (
    <Popup
      title="Pakete ordnen"
      lead="Das kleinste steht oben. Unter „Paket ändern“ sehen deine Kunden die Pakete, die unter ihrem stehen."
      onClose={onClose}
    >
      <SortableList label="Pakete, das kleinste zuerst" items={packages} titleOf={packageTitle} onReorder={save}>
        {(pack) => (
          <p className="min-w-0 leading-snug">
            <span className="block font-medium wrap-anywhere">{packageTitle(pack)}</span>{' '}
            <span className="mr-1 text-sm text-muted">{packageSummary(pack)}</span>{' '}
            {pack.archived && <Badge>Archiviert</Badge>}
          </p>
        )}
      </SortableList>
    </Popup>
  );
}

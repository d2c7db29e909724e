import { Undo2 } from 'lucide-react';
import { groupBy } from '../../../../common/group-by';
import type { Skipped } from '../../../../contracts/office/need-actions';
import { useAction } from '../../../lib/actions';
import { counted } from '../../../lib/formats';
import { Button } from '../../../ui/button';
import { FormActions } from '../../../ui/form';
import { Popup } from '../../../ui/modal';
import { NameList } from '../../../ui/name-list';
import { Notice } from '../../../ui/notice';
import type { BulkResult } from './bulk-actions';

const reasons: Record<Skipped['reason'], string> = {
  gone: 'Das Konto gibt es nicht mehr',
  'has-password': 'Hat schon ein Passwort',
  'just-invited': 'In den letzten 24 Stunden schon eingeladen',
  'address-refused': 'Die E-Mail-Adresse ist unzustellbar',
  'already-sent': 'War schon abgehakt',
  'no-address': 'Die Postadresse fehlt',
  'not-sent': 'War nicht abgehakt',
};

export function BulkResultPopup({ title, receipt, skipped, undo, onClose }: BulkResult & { onClose: () => void }) {
  const takeBack = useAction(async () => undo?.().then(onClose));
  return (
    <Popup title={title} onClose={onClose}>
      <div className="flex flex-col gap-4">
        {receipt && <Notice tone={receipt.tone}>{receipt.text}</Notice>}
        {skipped.length > 0 && (
          <Notice>
            <p className="font-semibold">Ausgelassen: {counted(skipped.length, 'Person', 'Personen')}</p>
            {[...groupBy(skipped, ({ reason }) => reason)].map(([reason, people]) => (
              <NameList key={reason} label={reasons[reason]} names={people.map(({ id, name }) => name ?? `#${id}`)} />
            ))}
          </Notice>
        )}
        <FormActions>
          <Button variant="filled" onClick={onClose}>
            Fertig
          </Button>
          {undo && (
            <Button variant="quiet" icon={Undo2} pending={takeBack.pending} onClick={takeBack.run}>
              Rückgängig machen
            </Button>
          )}
        </FormActions>
      </div>
    </Popup>
  );
}

import { Pencil } from 'lucide-react';
import { useState } from 'react';
import * as z from 'zod/mini';
import type { Pack } from '../../../../contracts/content/content';
import { line, link } from '../../../../contracts/fields';
import { formatList } from '../../../lib/formats';
import { useCallForm } from '../../../lib/forms';
import { INCLUSIONS } from '../../../lib/inclusions';
import { packageTitle } from '../../../lib/titles';
import { IconButton } from '../../../ui/button';
import { Checkbox, TextField, verbatim } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { editPackage } from '../editor/edits';

const schema = z.object({
  calls: z.boolean(),
  community: z.boolean(),
  workbook: z.boolean(),
  welcomePackage: z.boolean(),
  includesMobileNumber: z.boolean(),
  priceText: line,
  checkoutUrl: link,
});

function OfferForm({ pack, onClose }: { pack: Pack; onClose: () => void }) {
  const { field, ...status } = useCallForm({
    schema,
    defaultValues: {
      ...pack.includes,
      includesMobileNumber: pack.includesMobileNumber,
      priceText: pack.priceText,
      checkoutUrl: pack.checkoutUrl,
    },
    async send(values): Promise<void> {
      const { includesMobileNumber, priceText, checkoutUrl, ...includes } = status.changed(values);
      await editPackage(pack, { includes, includesMobileNumber, priceText, checkoutUrl });
      onClose();
    },
  });
  return (
    <FormPopup title={packageTitle(pack)} form={status} onClose={onClose}>
      <fieldset>
        <legend className="text-compact font-semibold">Das gehört dazu</legend>
        <p className="mb-1 text-sm text-muted">Gilt sofort für alle in diesem Paket.</p>
        <Checkbox label="Gruppencalls" hint="Dein wöchentlicher Call und seine Aufzeichnungen." {...field('calls')} />
        <Checkbox label="Community" hint="Die Links für Mitglieder aus deinen Einstellungen." {...field('community')} />
        <Checkbox label="Workbook" {...field('workbook')} />
        <Checkbox label="Willkommenspaket" {...field('welcomePackage')} />
        <Checkbox label="Private Handynummer" {...field('includesMobileNumber')} />
      </fieldset>
      <TextField
        label="Preis (optional)"
        hint="Etwa „49 € im Monat“. Preis und Kauflink sieht unter „Paket ändern“, wer ein kleineres Paket dieses Programms hat."
        {...field('priceText')}
      />
      <TextField
        label="Kauflink (optional)"
        hint="Deine Bestellseite. Im Vergleich führt „Buchen“ dorthin."
        inputMode="url"
        {...verbatim}
        {...field('checkoutUrl')}
      />
    </FormPopup>
  );
}

export function PackageOfferLine({ pack }: { pack: Pack }) {
  const [editing, setEditing] = useState(false);
  const included = INCLUSIONS.filter(({ isIn }) => isIn(pack)).map(({ title }) => title);
  return (
    <div className="mt-3 -mr-2.5 flex items-center gap-2 border-t border-hairline pt-3">
      <div className="min-w-0 grow">
        <p className="font-medium wrap-anywhere">
          {[pack.priceText, pack.checkoutUrl && 'Mit Kauflink'].filter(Boolean).join(' · ') || 'Leistungen'}
        </p>
        <p className="text-sm text-muted">
          {included.length > 0 ? formatList(included) : 'Ohne Gruppencalls, Community und Workbook'}
        </p>
      </div>
      <IconButton icon={Pencil} label="Leistungen und Preis ändern" onClick={() => setEditing(true)} />
      {editing && <OfferForm pack={pack} onClose={() => setEditing(false)} />}
    </div>
  );
}

import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import type { Pack } from '../../../../contracts/content/content';
import { packageLengthInput } from '../../../../contracts/content/package-terms';
import { createPackage, type Programme } from '../../../../contracts/content/programmes';
import { requiredLine } from '../../../../contracts/fields';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { Checkbox, TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { RankField } from '../../../ui/rank-field';
import { saveContent } from '../editor/edits';
import { LengthFields } from './length-fields';

const schema = z.object({
  name: requiredLine,
  length: packageLengthInput,
  smallerThan: z.string(),
  active: z.boolean(),
});

interface NewPackageProps {
  programme: Programme;
  onCreated: (pack: Pack) => void;
  onClose: () => void;
}

export function NewPackage({ programme, onCreated, onClose }: NewPackageProps) {
  // Beside other packages, an empty one would at once be offered to their customers as an upgrade.
  const isFirst = programme.packages.length === 0;
  const { form, field, ...status } = useCallForm({
    schema,
    defaultValues: {
      name: isFirst ? programme.name : '',
      length: { unit: 'months', count: 6 },
      smallerThan: '',
      active: isFirst,
    },
    async send(values) {
      const input = { ...values, programme: programme.id, smallerThan: Number(values.smallerThan) || undefined };
      const created = api(createPackage, { input });
      onCreated(await saveContent(created, 'Das Paket ist angelegt'));
      onClose();
    },
  });
  const { field: length, fieldState } = useController({ control: form.control, name: 'length' });

  return (
    <FormPopup
      title="Neues Paket"
      lead="Module, Calls, Community und den Preis wählst du danach."
      submitLabel="Paket anlegen"
      form={status}
      onClose={onClose}
    >
      <TextField label="Name des Pakets" {...field('name')} />
      <LengthFields length={length.value} hasError={fieldState.invalid} onChange={length.onChange} />
      <RankField packages={programme.packages} {...field('smallerThan')} />
      <Checkbox
        label="Paket ist gleich aktiv"
        hint="Dann steht es sofort für neue Kunden und für einen Paketwechsel zur Wahl."
        {...field('active')}
      />
    </FormPopup>
  );
}

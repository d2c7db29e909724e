import { useController } from 'react-hook-form';
import { createModule } from '../../../../contracts/content/catalog';
import type { Module, Pack } from '../../../../contracts/content/content';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { packageTitle } from '../../../lib/titles';
import { Checkbox, FieldError, TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { saveContent } from './edits';
import { packagesForNewModule } from './sharing';

interface NewModuleProps {
  pack: Pack;
  packages: Pack[];
  onCreated: (module: Module) => void;
  onClose: () => void;
}

export function NewModule({ pack, packages, onCreated, onClose }: NewModuleProps) {
  const { form, field, ...status } = useCallForm({
    schema: createModule.input,
    defaultValues: { name: '', packages: packagesForNewModule(pack, packages).map(({ id }) => id) },
    async send(input) {
      const module = await saveContent(api(createModule, { input }), 'Das Modul ist angelegt');
      onClose();
      onCreated(module);
    },
  });
  const { field: chosen, fieldState } = useController({ control: form.control, name: 'packages' });

  return (
    <FormPopup title="Neues Modul" submitLabel="Modul anlegen" form={status} onClose={onClose}>
      <TextField label="Name des Moduls" autoComplete="off" {...field('name')} />
      <fieldset>
        <legend className="text-compact font-semibold">Enthalten in</legend>
        {packages.map((each) => (
          <Checkbox
            key={each.id}
            label={packageTitle(each)}
            checked={chosen.value.includes(each.id)}
            onChange={({ target }) =>
              chosen.onChange(target.checked ? [...chosen.value, each.id] : chosen.value.filter((id) => id !== each.id))
            }
          />
        ))}
        <FieldError>{fieldState.error && 'Bitte wähle mindestens ein Paket.'}</FieldError>
      </fieldset>
    </FormPopup>
  );
}

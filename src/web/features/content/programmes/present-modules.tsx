import { ListPlus } from 'lucide-react';
import { useState } from 'react';
import { useController } from 'react-hook-form';
import type { Pack } from '../../../../contracts/content/content';
import { addModulesToPackage } from '../../../../contracts/content/programmes';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { Button } from '../../../ui/button';
import { Checkbox, FieldError } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { saveContent } from '../editor/edits';
import { fullestOf, titleSeenFrom } from '../editor/sharing';

interface PresentModulesProps {
  pack: Pack;
  packages: Pack[];
}

function ModuleChoice({
  pack,
  packages,
  missing,
  onClose,
}: PresentModulesProps & { missing: number[]; onClose: () => void }) {
  const { form, ...status } = useCallForm({
    schema: addModulesToPackage.input,
    defaultValues: { modules: [] },
    send: (input) => saveContent(api(addModulesToPackage, { params: { id: pack.id }, input })).then(onClose),
  });
  const { field: chosen, fieldState } = useController({ control: form.control, name: 'modules' });
  const fullest = fullestOf(packages) ?? pack;
  return (
    <FormPopup title="Module übernehmen" submitLabel="Übernehmen" form={status} onClose={onClose}>
      <fieldset>
        <legend className="text-compact font-semibold">Aus den anderen Paketen</legend>
        <Checkbox
          label="Alle"
          className="border-b border-hairline"
          checked={chosen.value.length === missing.length}
          onChange={({ target }) => chosen.onChange(target.checked ? missing : [])}
        />
        {missing.map((id) => (
          <Checkbox
            key={id}
            label={titleSeenFrom(fullest, packages, id)}
            checked={chosen.value.includes(id)}
            onChange={({ target }) =>
              chosen.onChange(target.checked ? [...chosen.value, id] : chosen.value.filter((other) => other !== id))
            }
          />
        ))}
        <FieldError>{fieldState.error && 'Bitte wähle mindestens ein Modul.'}</FieldError>
      </fieldset>
    </FormPopup>
  );
}

/** Lets a package take modules that others of its programme already have. */
export function PresentModules({ pack, packages }: PresentModulesProps) {
  const [choosing, setChoosing] = useState(false);
  const ids = [fullestOf(packages) ?? pack, ...packages].flatMap(({ modules }) => modules.map(({ id }) => id));
  const missing = [...new Set(ids)].filter((id) => !pack.modules.some((own) => own.id === id));
  if (missing.length === 0) return null;
  return (
    <>
      <Button icon={ListPlus} className="my-3 w-full" onClick={() => setChoosing(true)}>
        Module übernehmen
      </Button>
      {choosing && (
        <ModuleChoice pack={pack} packages={packages} missing={missing} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}

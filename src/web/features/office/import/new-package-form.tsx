import * as z from 'zod/mini';
import { useWatch } from 'react-hook-form';
import { limits } from '../../../../common/limits';
import { listPackages } from '../../../../contracts/content/catalog';
import { createPackage, createProgramme, listProgrammes } from '../../../../contracts/content/programmes';
import { requiredLine } from '../../../../contracts/fields';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { useCall } from '../../../lib/queries';
import { showSaved } from '../../../lib/saving';
import { SelectField, TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { RankField } from '../../../ui/rank-field';
import { counted } from '../../../lib/formats';

const OWN_PROGRAMME = '';
const MONTHS = Array.from({ length: limits.termMonths }, (_, index) => index + 1);
const schema = z.object({ name: requiredLine, programme: z.string(), smallerThan: z.string(), months: z.string() });

interface NewPackageFormProps {
  name: string;
  onCreated: (label: string) => void;
  onClose: () => void;
}

/** Asks only what an import needs. The rest of a package is set under "Pakete". */
export function NewPackageForm({ name, onCreated, onClose }: NewPackageFormProps) {
  const programmes = useCall(listProgrammes, undefined, { silent: true }).data ?? [];
  const creation = useCallForm({
    schema,
    defaultValues: { name: name.slice(0, limits.nameLength), programme: OWN_PROGRAMME, smallerThan: '', months: '' },
    async send(values) {
      // A second try finds the empty programme that the first one has made.
      const empty = (await api(listProgrammes)).find((each) => each.name === values.name && each.packages.length === 0);
      const programme =
        Number(values.programme) || (empty ?? (await api(createProgramme, { input: { name: values.name } }))).id;
      const larger = programmes
        .find(({ id }) => id === programme)
        ?.packages.find(({ id }) => id === Number(values.smallerThan));
      const { label } = await api(createPackage, {
        input: { programme, name: values.name, months: Number(values.months) || undefined, smallerThan: larger?.id },
      });
      await showSaved([listProgrammes, listPackages], 'Das Paket ist angelegt');
      onCreated(label);
      onClose();
    },
  });
  const chosen = useWatch({ control: creation.form.control, name: 'programme' });

  return (
    <FormPopup
      title="Paket anlegen"
      submitLabel="Anlegen"
      lead="Module, Calls und alles Weitere gibst du ihm danach unter „Pakete“."
      form={creation}
      onClose={onClose}
    >
      <TextField label="Name" {...creation.field('name')} />
      <SelectField
        label="Programm"
        hint={
          chosen === OWN_PROGRAMME
            ? 'Ein eigenes Programm kann jemand zusätzlich zu den anderen haben.'
            : 'In einem Programm hat jeder nur ein Paket.'
        }
        {...creation.field('programme')}
      >
        <option value={OWN_PROGRAMME}>Ein neues mit demselben Namen</option>
        {programmes
          .filter(({ archived }) => !archived)
          .map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
            </option>
          ))}
      </SelectField>
      <RankField
        key={chosen}
        packages={programmes.find(({ id }) => id === Number(chosen))?.packages ?? []}
        {...creation.field('smallerThan')}
      />
      <SelectField label="Laufzeit" hint="Ein Ende, das in der Tabelle steht, geht vor." {...creation.field('months')}>
        <option value="">Ohne Ende</option>
        {MONTHS.map((count) => (
          <option key={count} value={count}>
            {counted(count, 'Monat', 'Monate')}
          </option>
        ))}
      </SelectField>
    </FormPopup>
  );
}

import { useState, type ComponentProps } from 'react';
import { reportFailure } from '../lib/actions';
import { Checkbox } from './field';

type SavingCheckboxProps = ComponentProps<typeof Checkbox> & { onSave: (checked: boolean) => Promise<unknown> };

/** Shows the new state at once, and the old one again if saving fails. */
export function SavingCheckbox({ checked, onSave, ...checkbox }: SavingCheckboxProps) {
  const [unsaved, setUnsaved] = useState<boolean>();
  return (
    <Checkbox
      {...checkbox}
      checked={unsaved ?? checked}
      onChange={({ target }) => {
        setUnsaved(target.checked);
        onSave(target.checked)
          .catch(reportFailure)
          .finally(() => setUnsaved(undefined));
      }}
    />
  );
}

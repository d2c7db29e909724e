import type { ComponentProps } from 'react';
import { nameOfPackage } from '../../common/package-name';
import type { PackageDetails } from '../../contracts/content/content';
import { SelectField } from './field';

type RankFieldProps = Omit<ComponentProps<typeof SelectField>, 'label' | 'children'> & { packages: PackageDetails[] };

/** Where a new package stands among these. Its value is the id of the next larger one, or empty for the largest. */
export function RankField({ packages, ...field }: RankFieldProps) {
  if (packages.length === 0) return null;
  return (
    <SelectField
      label="Größe"
      hint="Nur größere Pakete werden als Upgrade angeboten. Wer zwei hat, für den gilt das größere."
      {...field}
    >
      <option value="">Größer als alle bisherigen</option>
      {packages.toReversed().map((pack) => (
        <option key={pack.id} value={pack.id}>
          Kleiner als „{nameOfPackage(pack)}“
        </option>
      ))}
    </SelectField>
  );
}

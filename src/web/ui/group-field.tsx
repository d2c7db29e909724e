import type { ComponentProps } from 'react';
import { formatDay } from '../../common/german';
import { listGroups, type Group } from '../../contracts/membership/groups';
import { useCall } from '../lib/queries';
import { SelectField } from './field';

export const useGroups = (): Group[] => useCall(listGroups, undefined, { silent: true }).data ?? [];

export const useGroupsOf = (programmeId: number | undefined): Group[] =>
  useGroups().filter((group) => group.programmeId === programmeId);

/** For `register`: the empty option is no group. */
export const asGroupId = { setValueAs: (value: string | number | undefined) => Number(value) || undefined };

interface GroupFieldProps extends Omit<ComponentProps<typeof SelectField>, 'label'> {
  groups: Group[];
}

export function GroupField({ groups, ...select }: GroupFieldProps) {
  return (
    <SelectField label="Gruppe" {...select}>
      <option value="">Ohne Gruppe</option>
      {groups.map(({ id, name, startsOn }) => (
        <option key={id} value={id}>
          {startsOn ? `${name}, ab ${formatDay(startsOn)}` : name}
        </option>
      ))}
    </SelectField>
  );
}

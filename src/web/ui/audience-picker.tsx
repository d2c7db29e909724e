import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { titleOfGroup } from '../../common/audience-names';
import { nameOfPackage } from '../../common/package-name';
import { countAudience, type Audience } from '../../contracts/membership/audience';
import { api } from '../lib/api';
import { isNobody, useAudienceChoices } from '../lib/audiences';
import { counted } from '../lib/formats';
import { today } from '../lib/term';
import { Checkbox, FieldError } from './field';
import { FailedQuery, Skeleton } from './states';

interface AudiencePickerProps {
  legend?: string;
  /** The form's name for the field, by which a refused form finds it. */
  name?: string;
  value: Audience;
  onChange: (audience: Audience) => void;
  error?: string;
  /** A mail reaches a waiting group only through the group's own tick, and its preview counts the people. */
  forMail?: boolean;
}

function HeadCount({ audience }: { audience: Audience }) {
  const { data, isError } = useQuery({
    queryKey: [countAudience.path, audience],
    queryFn: () => api(countAudience, { input: audience }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (!data || isError) return null;
  const { people, waiting } = data;
  return (
    <>
      {people === 0
        ? 'Das ist heute noch niemand.'
        : `Das ${people === 1 ? 'ist' : 'sind'} heute ${counted(people, 'Person', 'Personen')}.`}
      {waiting > 0 &&
        ` Mit ihrem Start ${waiting === 1 ? 'kommt' : 'kommen'} ${counted(waiting, 'Person', 'Personen')} dazu.`}
    </>
  );
}

/** Ticks for whole programmes, and for their packages and groups. One tick that fits a person is enough. */
export function AudiencePicker({ legend = 'Für wen?', name, value, onChange, error, forMail }: AudiencePickerProps) {
  const { choices, failed } = useAudienceChoices();
  const errorId = useId();
  const [packagesAtFirst] = useState(value.packages);
  if (!choices) return failed ? <FailedQuery query={failed} /> : <Skeleton className="h-48" />;

  const tick = (kind: keyof Audience, id: number) => ({
    name,
    checked: value[kind].includes(id),
    onChange() {
      const others = value[kind].filter((each) => each !== id);
      onChange({ ...value, [kind]: value[kind].includes(id) ? others : [...others, id].sort((a, b) => a - b) });
    },
  });

  return (
    <fieldset aria-describedby={error && errorId} className="@container min-w-0">
      <legend className="mb-1.5 text-compact font-semibold">{legend}</legend>
      <div className="divide-y divide-hairline rounded-control border border-outline px-3.5">
        {choices.programmes.map((programme) => {
          const whole = tick('programmes', programme.id);
          // A programme's only package would be a second tick for the same people.
          const packages = programme.packages.filter(
            ({ id }, _, all) => all.length > 1 || packagesAtFirst.includes(id) || value.packages.includes(id),
          );
          const parts = [
            ...packages.map((each) => ({
              label: `Paket „${nameOfPackage(each)}“`,
              ...tick('packages', each.id),
              key: `p${each.id}`,
              isApart: false,
            })),
            ...choices.groups
              .filter(({ programmeId }) => programmeId === programme.id)
              .map((each) => ({
                label: titleOfGroup(each),
                ...tick('groups', each.id),
                key: `g${each.id}`,
                isApart: forMail && (each.startsOn ?? '') > today(),
              })),
          ];
          const label = choices.programmes.length > 1 ? `Alle in „${programme.name}“` : 'Alle Kunden';
          return (
            <div key={programme.id} role="group" aria-label={programme.name} className="py-1">
              <Checkbox label={label} className="font-semibold" {...whole} />
              <div className="grid gap-x-4 pl-5 @lg:grid-cols-2">
                {parts.map(({ key, isApart, ...part }) =>
                  isApart ? (
                    <Checkbox key={key} {...part} hint="Wartet noch und braucht ihr eigenes Häkchen." />
                  ) : (
                    <Checkbox key={key} {...part} checked={part.checked || whole.checked} disabled={whole.checked} />
                  ),
                )}
              </div>
            </div>
          );
        })}
      </div>
      <FieldError id={errorId}>{error}</FieldError>
      {!forMail && !error && (
        <p role="status" className="mt-1.5 min-h-5 text-sm text-muted">
          {isNobody(value) ? 'Du kannst mehrere Häkchen setzen.' : <HeadCount audience={value} />}
        </p>
      )}
    </fieldset>
  );
}

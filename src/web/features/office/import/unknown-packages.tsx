import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { ImportOptions, ImportReport } from '../../../../contracts/office/customer-files';
import { Button } from '../../../ui/button';
import { Select } from '../../../ui/field';
import { PackageOptions } from '../../../ui/package-options';
import { NewPackageForm } from './new-package-form';
import { counted } from '../../../lib/formats';

interface UnknownPackagesProps {
  report: ImportReport;
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}

/** The names in the file that fit no package. One that she has mapped stays listed, so that she can choose again. */
export function UnknownPackages({ report: { unknownPackages }, options, onChange }: UnknownPackagesProps) {
  const [creating, setCreating] = useState<string>();
  const mapped = new Map(Object.entries(JSON.parse(options.packages ?? '{}') as Record<string, string>));
  const rowCounts = new Map(unknownPackages.map(({ name, rows }) => [name, rows]));
  const names = [...new Set([...mapped.keys(), ...rowCounts.keys()])].sort();
  if (names.length === 0) return null;

  function map(name: string, label: string): void {
    const pairs = [...new Map(mapped).set(name, label)].filter(([, chosen]) => chosen !== '');
    onChange({ ...options, packages: JSON.stringify(Object.fromEntries(pairs)) });
  }

  return (
    <div>
      <h3 className="font-semibold">Welches Paket ist gemeint?</h3>
      <p className="mb-2 text-compact text-muted">Wähle eines deiner Pakete oder leg ein neues an.</p>
      <ul aria-label="Unbekannte Pakete" className="flex flex-col gap-2">
        {names.map((name) => {
          const rows = rowCounts.get(name);
          return (
            <li
              key={name}
              className="grid items-center gap-2 rounded-control bg-page p-3 md:grid-cols-[1fr_18rem_10rem]"
            >
              <p className="min-w-0 truncate">
                <span className="font-semibold">{name}</span>{' '}
                {rows && <span className="text-sm text-muted">in {counted(rows, 'Zeile', 'Zeilen')}</span>}
              </p>
              <Select
                aria-label={`Paket für ${name}`}
                value={mapped.get(name) ?? ''}
                onChange={({ target }) => map(name, target.value)}
              >
                <option value="">Bitte wählen</option>
                <PackageOptions chosen={mapped.get(name)} />
              </Select>
              {!mapped.has(name) && (
                <Button icon={Plus} aria-label={`Neu anlegen: ${name}`} onClick={() => setCreating(name)}>
                  Neu anlegen
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {creating !== undefined && (
        <NewPackageForm
          name={creating}
          onCreated={(label) => map(creating, label)}
          onClose={() => setCreating(undefined)}
        />
      )}
    </div>
  );
}

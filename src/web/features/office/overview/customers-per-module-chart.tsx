import { clsx } from 'clsx';
import { useState } from 'react';
import type { Today } from '../../../../contracts/office/needs';
import { counted } from '../../../lib/formats';
import { Select } from '../../../ui/field';
import { NoRows } from '../../../ui/rows';
import { Section } from '../../../ui/section';

export function CustomersPerModuleChart({ standing, standings = [] }: Pick<Today, 'standing' | 'standings'>) {
  const [chosenId, setChosenId] = useState<number>();
  const chosen = standings.find(({ programmeId }) => programmeId === chosenId) ?? standings[0];
  const { modules, finished, notStarted } = chosen ?? standing;
  const highestCount = Math.max(0, ...modules.map(({ customers }) => customers));
  const fullest = modules.find(({ customers }) => customers === highestCount);
  const describe = (module: (typeof modules)[number]) =>
    `Modul ${module.number}${module.name && ` (${module.name})`}: ${counted(module.customers, 'Kunde', 'Kunden')}`;

  return (
    <Section title="Wo deine Kunden stehen" lead="Aktive Kunden je Modul">
      {chosen && (
        <div className="mb-3">
          <Select
            aria-label="Programm"
            value={chosen.programmeId}
            onChange={({ target }) => setChosenId(Number(target.value))}
          >
            {standings.map(({ programmeId, programmeName }) => (
              <option key={programmeId} value={programmeId}>
                {programmeName}
              </option>
            ))}
          </Select>
        </div>
      )}
      {highestCount === 0 ? (
        <NoRows>Gerade steht niemand in einem Modul.</NoRows>
      ) : (
        <>
          <ol aria-label="Aktive Kunden je Modul" className="flex h-36 items-end gap-0.5 pt-5 sm:gap-1">
            {modules.map((module) => (
              <li key={module.number} title={describe(module)} className="group flex h-full min-w-0 flex-1 items-end">
                <span className="sr-only">{describe(module)}</span>
                <span
                  aria-hidden
                  className={clsx(
                    'relative min-h-0.5 w-full rounded-t',
                    module === fullest ? 'bg-accent' : 'bg-done/75',
                  )}
                  style={{ height: `${(module.customers * 100) / highestCount}%` }}
                >
                  <span
                    className={clsx(
                      'absolute bottom-full left-1/2 -translate-x-1/2 text-xs font-semibold whitespace-nowrap',
                      module !== fullest && 'invisible group-hover:visible',
                    )}
                  >
                    {module.customers}
                  </span>
                </span>
              </li>
            ))}
          </ol>
          <p aria-hidden className="mt-1 flex justify-between text-sm text-muted">
            <span className="flex-1">Modul 1</span> <span>{Math.ceil(modules.length / 2)}</span>{' '}
            <span className="flex-1 text-right">{modules.length}</span>
          </p>
        </>
      )}
      <p className="mt-3 text-sm text-muted empty:hidden">
        {highestCount > 0 &&
          fullest &&
          `Die meisten${notStarted > 0 ? ', die angefangen haben,' : ''} stehen bei Modul ${fullest.number}. `}
        {finished > 0 && `${counted(finished, 'Kunde ist', 'Kunden sind')} am Ende angekommen. `}
        {notStarted > 0 && `${counted(notStarted, 'Kunde hat', 'Kunden haben')} noch nicht angefangen.`}
      </p>
    </Section>
  );
}

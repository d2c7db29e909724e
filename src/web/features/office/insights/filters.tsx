import { clsx } from 'clsx';
import type { Insights } from '../../../../contracts/office/insights';
import { Select } from '../../../ui/field';
import { useChoice } from './use-insights';

interface FilterProps {
  label: string;
  value: string | number;
  options: { id: string | number; name: string }[];
  className?: string;
  onChoose: (value: string) => void;
}

function Filter({ label, value, options, className, onChoose }: FilterProps) {
  if (options.length < 2) return null;
  return (
    <div className={clsx('min-w-0 sm:max-w-56', className)}>
      <Select aria-label={label} value={value} onChange={({ target }) => onChoose(target.value)}>
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </div>
  );
}

export function Filters({ insights: { choices, chosen }, isLoading }: { insights: Insights; isLoading: boolean }) {
  const { wanted, choose } = useChoice();
  const { programme = chosen.programme, group = '', period = chosen.period } = isLoading ? wanted : chosen;
  return (
    <>
      <Filter
        label="Programm"
        className="max-sm:basis-40"
        value={programme}
        options={choices.programmes}
        onChoose={(id) => choose({ programme: id, group: undefined, video: undefined })}
      />
      <Filter
        label="Gruppe"
        className="max-sm:basis-40"
        value={group}
        options={[{ id: '', name: 'Alle Gruppen' }, ...choices.groups]}
        onChoose={(id) => choose({ programme: String(chosen.programme), group: id })}
      />
      <Filter
        label="Zeitraum"
        value={period}
        options={choices.periods.map((id) => ({ id, name: id === 'all' ? 'Gesamte Zeit' : `Letzte ${id} Monate` }))}
        onChoose={(id) => choose({ period: id })}
      />
    </>
  );
}

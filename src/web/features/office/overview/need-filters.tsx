import type { NeedFilter, NeedList, Today } from '../../../../contracts/office/needs';
import { formatNumber } from '../../../lib/formats';
import { Select } from '../../../ui/field';
import { kindLooks } from './need-kinds';

interface FilterProps {
  filter: NeedFilter;
  onChange: (filter: NeedFilter) => void;
}

function KindFilter({ kinds, filter, onChange }: FilterProps & Pick<NeedList, 'kinds'>) {
  const { kind } = filter;
  // The chosen kind stays when its last row is done.
  const offered = !kind || kinds.some((each) => each.kind === kind) ? kinds : [...kinds, { kind, count: 0 }];
  return (
    <Select
      aria-label="Nach Anlass filtern"
      value={kind ?? ''}
      onChange={({ target }) => onChange({ ...filter, kind: offered.find((each) => each.kind === target.value)?.kind })}
    >
      <option value="">Alles ({formatNumber(kinds.reduce((sum, { count }) => sum + count, 0))})</option>
      {offered.map((each) => (
        <option key={each.kind} value={each.kind}>
          {kindLooks[each.kind].badge} ({formatNumber(each.count)})
        </option>
      ))}
    </Select>
  );
}

/** A group lies within one programme, so one choice serves both. */
function ScopeFilter({ scopes, filter, onChange }: FilterProps & Pick<Today, 'scopes'>) {
  const chosen = filter.group ? 'group' : 'programme';
  const optionsOf = (label: string, scope: keyof typeof scopes) =>
    scopes[scope].length > 0 && (
      <optgroup label={label}>
        {scopes[scope].map(({ id, name }) => (
          <option key={id} value={`${scope} ${id}`}>
            {name}
          </option>
        ))}
      </optgroup>
    );
  function choose(value: string): void {
    const [scope, id] = value.split(' ');
    onChange({ kind: filter.kind, ...(scope && { [scope]: Number(id) }) });
  }
  return (
    <Select
      aria-label="Nach Programm oder Gruppe filtern"
      value={filter[chosen] ? `${chosen} ${filter[chosen]}` : ''}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">Alle Kunden</option>
      {optionsOf('Programme', 'programme')}
      {optionsOf('Gruppen', 'group')}
    </Select>
  );
}

/** Offers a filter only where there is something to choose. */
export function NeedFilters({ today, kinds, ...props }: FilterProps & Pick<NeedList, 'kinds'> & { today: Today }) {
  const { scopes } = today;
  const hasKinds = today.kinds.length > 1 || props.filter.kind !== undefined;
  const hasScopes = today.total > 0 && scopes.programme.length + scopes.group.length > 0;
  if (!hasKinds && !hasScopes) return null;
  return (
    <div className="mb-3 grid auto-cols-fr gap-2 xs:grid-flow-col sm:auto-cols-[minmax(0,16rem)]">
      {hasKinds && <KindFilter kinds={kinds} {...props} />}
      {hasScopes && <ScopeFilter scopes={scopes} {...props} />}
    </div>
  );
}

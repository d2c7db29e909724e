import { formatNumber } from '../lib/formats';

const MOST_IN_SIGHT = 8;

/** Names after a label, in running text. Many are folded away. */
export function NameList({ label, names }: { label: string; names: string[] }) {
  if (names.length <= MOST_IN_SIGHT)
    return (
      <p>
        {label}: {names.join(', ')}
      </p>
    );
  return (
    <details>
      <summary className="cursor-pointer py-1">
        {label}: {formatNumber(names.length)} Personen
      </summary>
      <p>{names.join(', ')}</p>
    </details>
  );
}

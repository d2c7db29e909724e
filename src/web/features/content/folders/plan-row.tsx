import { clsx } from 'clsx';
import { Captions, File, FileText, Film, Headphones, Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Choice, Entry } from '../../../../common/folder-plan/types';
import { IconButton } from '../../../ui/button';
import { Select } from '../../../ui/field';
import { kindOf, reasonTexts } from './wording';

export interface ChoiceOption {
  label: string;
  choice: Choice;
}

/** What a plan's rows need to know about the place where the files were dropped. */
export interface RowTools {
  /** Says what becomes of a file that is not left out. */
  describe: (entry: Exclude<Entry, { outcome: 'left-out' }>) => string;
  optionsFor: (entry: Entry) => ChoiceOption[];
  onChoose: (entry: Entry, choice: Choice) => void;
}

const icons = { video: Film, audio: Headphones, captions: Captions, material: FileText };

function Correction({ entry, tools }: { entry: Entry; tools: RowTools }) {
  const options: ChoiceOption[] = [{ label: 'Weglassen', choice: { kind: 'out' } }, ...tools.optionsFor(entry)];
  function choose(index: number): void {
    const option = options[index];
    if (option) tools.onChoose(entry, option.choice);
  }
  return (
    <Select
      aria-label={`Ziel für ${entry.fileName}`}
      defaultValue=""
      onChange={({ target }) => choose(Number(target.value))}
    >
      <option value="" disabled>
        Was soll damit geschehen?
      </option>
      {options.map(({ label }, index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </Select>
  );
}

function PlanRow({ entry, tools }: { entry: Entry; tools: RowTools }) {
  const [correcting, setCorrecting] = useState(false);
  const kind = kindOf(entry);
  const Icon = kind ? icons[kind] : File;
  const needsLook = entry.outcome === 'left-out' || entry.outcome === 'replaces';
  return (
    <li className="py-1.5">
      <div className="flex items-center gap-3">
        <Icon size={20} className={entry.outcome === 'new' ? 'text-accent' : 'text-muted'} />
        <div className="min-w-0 grow leading-snug">
          <p className="text-compact font-medium wrap-anywhere">{[...entry.below, entry.fileName].join(' / ')}</p>{' '}
          <p className={clsx('text-sm', needsLook ? 'font-medium text-warning' : 'text-muted')}>
            {entry.outcome === 'left-out' ? `Bleibt weg: ${reasonTexts[entry.reason]}` : tools.describe(entry)}
          </p>
        </div>
        <IconButton
          icon={Pencil}
          label={`${entry.fileName} ändern`}
          aria-expanded={correcting}
          onClick={() => setCorrecting(!correcting)}
        />
      </div>
      {correcting && (
        <div className="mt-1.5 mb-1 pl-8">
          <Correction entry={entry} tools={tools} />
        </div>
      )}
    </li>
  );
}

export function PlanRows({ label, entries, tools }: { label: string; entries: Entry[]; tools: RowTools }) {
  // A file that goes to two videos has two rows.
  const seen = new Map<string, number>();
  const keyOf = ({ file: { path } }: Entry) => `${path}/${seen.set(path, (seen.get(path) ?? 0) + 1).get(path)}`;
  return (
    <ul aria-label={label} className="divide-y divide-hairline">
      {entries.map((entry) => (
        <PlanRow key={keyOf(entry)} entry={entry} tools={tools} />
      ))}
    </ul>
  );
}

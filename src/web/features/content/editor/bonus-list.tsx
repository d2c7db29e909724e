import { clsx } from 'clsx';
import { Gift } from 'lucide-react';
import type { Module, Pack } from '../../../../contracts/content/content';
import { moduleSummary, moduleTitle } from '../../../lib/titles';
import { EditorSection } from './editor-section';
import { editPackage } from './edits';
import { InlineName } from './inline-name';

interface BonusListProps {
  pack: Pack;
  selected: Module | undefined;
  onSelect: (module: Module) => void;
}

export function BonusList({ pack, selected, onSelect }: BonusListProps) {
  if (!pack.bonusModules) return null;
  return (
    <EditorSection title="Bonusmodule">
      <p className="mb-2 text-sm text-muted">
        Sie stehen außerhalb der Reihenfolge. Wer sie bekommt, steht beim Modul.
      </p>
      <ul aria-label="Bonusmodule">
        {pack.bonusModules.map((module) => (
          <li
            key={module.id}
            className={clsx(
              'flex items-center gap-3 rounded-control py-1.5 pl-3',
              module.id === selected?.id && 'bg-accent-tint',
            )}
          >
            <Gift size={20} className="shrink-0 text-accent" />
            <InlineName
              label="Name des Moduls"
              title={moduleTitle(module)}
              name={module.name}
              onSave={(name) => editPackage(pack, { modules: [{ id: module.id, name }] })}
            >
              <button
                type="button"
                aria-current={module.id === selected?.id}
                className="group min-h-11 min-w-0 grow rounded-md text-left leading-snug"
                onClick={() => onSelect(module)}
              >
                <span className="block font-medium hyphens-auto group-hover:underline">{moduleTitle(module)}</span>{' '}
                <span className="text-sm text-muted">{moduleSummary(module)}</span>
              </button>
            </InlineName>
          </li>
        ))}
      </ul>
    </EditorSection>
  );
}

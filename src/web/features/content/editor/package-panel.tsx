import { Layers, Plus } from 'lucide-react';
import { useState } from 'react';
import { describeRelease } from '../../../../common/release';
import type { Module, Pack } from '../../../../contracts/content/content';
import { texts } from '../../../lib/texts';
import { moduleSummary, moduleTitle, packageTitle } from '../../../lib/titles';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { SavingCheckbox } from '../../../ui/saving-checkbox';
import { EmptyState } from '../../../ui/states';
import { PackageOfferLine } from '../programmes/package-offer';
import { PresentModules } from '../programmes/present-modules';
import { BonusList } from './bonus-list';
import { editPackage } from './edits';
import { InlineName } from './inline-name';
import { NewModule } from './new-module';
import { PackageDetailsLine } from './package-details';
import { packageNames, packagesOf } from './sharing';
import { SortableList } from './sortable-list';
import { WeeklyRelease } from './weekly-release';

interface PackagePanelProps {
  pack: Pack;
  packages: Pack[];
  selected: Module | undefined;
  onSelect: (module: Module) => void;
}

export function PackagePanel({ pack, packages, selected, onSelect }: PackagePanelProps) {
  const [adding, setAdding] = useState(false);

  function savedMessageFor(module: Module): string {
    const others = packagesOf(module, packages).filter(({ id }) => id !== pack.id);
    return others.length === 0
      ? texts.changesSaved
      : `${texts.changesSaved}. Sie gelten auch für ${packageNames(others)}.`;
  }

  return (
    <>
      <InlineName
        label="Name des Pakets"
        title={packageTitle(pack)}
        name={pack.name}
        className="-mt-1 -mr-2.5"
        onSave={(name) => editPackage(pack, { name })}
      >
        <h2 className="min-w-0 grow text-xl">{packageTitle(pack)}</h2>
      </InlineName>
      {pack.archived ? (
        <Notice className="mt-2">Dieses Paket ist archiviert. Wer es hat, behält es.</Notice>
      ) : (
        <SavingCheckbox
          label="Paket ist aktiv"
          hint={
            pack.active
              ? 'Es steht für neue Kunden und für einen Paketwechsel zur Wahl.'
              : 'Es wird nicht mehr angeboten. Wer es hat, behält es.'
          }
          checked={pack.active}
          onSave={(active) => editPackage(pack, { active })}
        />
      )}

      <PackageDetailsLine pack={pack} />
      <PackageOfferLine pack={pack} />
      <div className="mt-3 flex items-center justify-between gap-3 border-t border-hairline pt-4">
        <h3 className="text-lg">Module</h3>
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Neues Modul
        </Button>
      </div>
      {pack.modules.length === 0 ? (
        <EmptyState bare icon={Layers} title="Dieses Paket hat noch keine Module" />
      ) : (
        <>
          <p className="my-2 text-sm text-muted">
            Ein Modul hat in allen seinen Paketen denselben Namen und dieselbe Reihenfolge.
          </p>
          <WeeklyRelease pack={pack} packages={packages} />
          <SortableList
            label="Module"
            items={pack.modules}
            titleOf={moduleTitle}
            selectedId={selected?.id}
            onReorder={(modules, moved) =>
              editPackage(pack, { modules: modules.map(({ id }) => ({ id })) }, savedMessageFor(moved))
            }
          >
            {(module) => (
              <InlineName
                label="Name des Moduls"
                title={moduleTitle(module)}
                name={module.name}
                onSave={(name) => editPackage(pack, { modules: [{ id: module.id, name }] }, savedMessageFor(module))}
              >
                <button
                  type="button"
                  aria-current={module.id === selected?.id}
                  className="group min-h-11 min-w-0 grow rounded-md text-left leading-snug has-[>:nth-child(3)]:py-1"
                  onClick={() => onSelect(module)}
                >
                  <span className="block font-medium hyphens-auto group-hover:underline">{moduleTitle(module)}</span>{' '}
                  <span className="text-sm text-muted">{moduleSummary(module)}</span>
                  {module.release && (
                    <span className="block text-sm text-muted"> Öffnet sich {describeRelease(module.release)}</span>
                  )}
                </button>
              </InlineName>
            )}
          </SortableList>
        </>
      )}
      <PresentModules pack={pack} packages={packages} />
      <BonusList pack={pack} selected={selected} onSelect={onSelect} />
      {adding && <NewModule pack={pack} packages={packages} onCreated={onSelect} onClose={() => setAdding(false)} />}
    </>
  );
}

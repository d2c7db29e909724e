import { useMemo, useState } from 'react';
import { highestModule, isToBeSent } from '../../../../common/folder-plan/entries';
import { planFolder } from '../../../../common/folder-plan/plan';
import type { Choices, Entry, Plan, PlannedFolder } from '../../../../common/folder-plan/types';
import type { BrowserFile } from '../../../lib/dropped-files';
import { counted } from '../../../lib/formats';
import { Button } from '../../../ui/button';
import { Select } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { packageNames } from '../editor/sharing';
import { listedModules, moduleTools, type Drop } from './module-tools';
import { PlanPopup } from './plan-popup';
import { PlanRows, type RowTools } from './plan-row';
import { isSystemEntry, summaryOf } from './wording';

/** A longer plan starts with only those folders open that need a look. */
const FILES_SHOWN_AT_ONCE = 12;

interface FolderCardProps {
  folder?: PlannedFolder;
  entries: Entry[];
  startsOpen: boolean;
  moduleTitles: Map<number, string>;
  tools: RowTools;
  onModule: (module: number | null) => void;
}

function FolderCard({ folder, entries, startsOpen, moduleTitles, tools, onModule }: FolderCardProps) {
  const [isOpen, setOpen] = useState(
    startsOpen || entries.some(({ outcome }) => outcome === 'left-out' || outcome === 'replaces'),
  );
  const name = folder?.name ?? 'Einzelne Dateien';
  return (
    <section aria-label={name} className="rounded-control border border-hairline px-4 pt-3 pb-1">
      <div className="grid items-center gap-x-4 gap-y-2 sm:grid-cols-2">
        <h3 className="text-lg leading-snug wrap-anywhere">{name}</h3>
        {folder && (
          <Select
            aria-label={`Modul für ${name}`}
            value={folder.module ?? ''}
            onChange={({ target }) => onModule(Number(target.value) || null)}
          >
            <option value="">Bleibt weg</option>
            {[...moduleTitles].map(([number, title]) => (
              <option key={number} value={number}>
                {title}
              </option>
            ))}
          </Select>
        )}
      </div>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="cursor-pointer py-3 text-sm text-muted">{summaryOf(entries)}</summary>
        {isOpen && <PlanRows label={`Dateien in ${name}`} entries={entries} tools={tools} />}
      </details>
    </section>
  );
}

interface ModulePlanProps {
  files: BrowserFile[];
  drop: Drop;
  onSend: (plan: Plan<BrowserFile>) => Promise<void>;
  onClose: () => void;
}

export function ModulePlan({ files, drop, onSend, onClose }: ModulePlanProps) {
  const [choices, setChoices] = useState<Choices>({});
  const plan = useMemo(() => planFolder(files, { ...drop, choices }), [files, drop, choices]);
  const { folders } = plan;
  const entries = plan.entries.filter((entry) => !isSystemEntry(entry));
  const loose = entries.some(({ folder }) => folder === '') ? [undefined] : [];

  const chooseModule = (names: string[], module: number | null) =>
    setChoices({
      ...choices,
      folders: new Map([...(choices.folders ?? []), ...names.map((name) => [name, module] as const)]),
    });
  const tools: RowTools = {
    ...moduleTools(plan, drop),
    onChoose: ({ file }, choice) => setChoices({ ...choices, files: new Map(choices.files).set(file, choice) }),
  };
  const moduleCount = Math.max(drop.modules.length + 1, highestModule(plan));
  const moduleTitles = new Map(listedModules(drop, moduleCount).map((number) => [number, drop.titleOf(number)]));
  const added = highestModule(plan) - drop.modules.length;
  const spreads = folders.some(({ module = drop.openModule }) => module !== drop.openModule);
  const mayUnwrap =
    !choices.unwraps && folders.length === 1 && entries.some((each) => each.role === 'video' && each.below.length > 0);

  return (
    <PlanPopup
      entries={plan.entries}
      sendLabel={spreads && folders.length > 1 ? 'Auf die Module verteilen' : 'Hochladen'}
      onSend={() => onSend(plan)}
      onClose={onClose}
    >
      <div className="flex flex-col gap-3">
        {added > 0 && (
          <Notice>
            Wir legen {counted(added, 'neues Modul', 'neue Module')} an,{' '}
            {drop.packagesForNew.length > 0
              ? `am Ende von ${packageNames(drop.packagesForNew)}.`
              : `in einem ersten Paket „${drop.programme.name}“. Es bleibt inaktiv, bis du es anbietest.`}
          </Notice>
        )}
        {[...folders, ...loose].map((folder) => (
          <FolderCard
            key={folder?.name ?? ''}
            folder={folder}
            entries={entries.filter((entry) => entry.folder === (folder?.name ?? ''))}
            startsOpen={entries.length <= FILES_SHOWN_AT_ONCE || folders.length <= 1}
            moduleTitles={moduleTitles}
            tools={tools}
            onModule={(module) => chooseModule([folder?.name ?? ''], module)}
          />
        ))}
        {spreads && entries.some(isToBeSent) && (
          <Button
            onClick={() =>
              chooseModule(
                folders.map(({ name }) => name),
                drop.openModule,
              )
            }
          >
            Alles in „{drop.titleOf(drop.openModule)}“
          </Button>
        )}
        {mayUnwrap && (
          <Button onClick={() => setChoices({ unwraps: true })}>Jeder Unterordner ist ein eigenes Modul</Button>
        )}
      </div>
    </PlanPopup>
  );
}

import { useState } from 'react';
import { planFolder } from '../../../../common/folder-plan/plan';
import type { Module, Pack } from '../../../../contracts/content/content';
import type { Programme } from '../../../../contracts/content/programmes';
import type { BrowserFile } from '../../../lib/dropped-files';
import { filesOnTheirWay } from '../../../lib/upload-queue';
import { fullestOf, packagesForNewModule, titleSeenFrom } from '../editor/sharing';
import { LESSON_TYPES } from '../editor/uploads';
import { FolderDrop } from './folder-drop';
import { ModulePlan } from './module-plan';
import type { Drop } from './module-tools';
import { sendPlan } from './send-plan';
import { isPlain } from '../../../../common/folder-plan/entries';
import { ApiError } from '../../../lib/api-error';
import { readModules } from './inventory';

interface ModuleDropProps {
  programme: Programme;
  /** Those of the programme. */
  packages: Pack[];
  /** Absent while the programme has no package. */
  pack?: Pack;
  /** Absent while the package has no module. The files then go into new ones. */
  module?: Module;
}

export function ModuleDrop({ programme, module, pack, packages }: ModuleDropProps) {
  const [shown, setShown] = useState<{ files: BrowserFile[]; drop: Drop }>();
  // A folder named "03 …" belongs to the third module of the fullest package.
  const course = fullestOf(packages)?.modules ?? [];

  async function receive(files: BrowserFile[]): Promise<void> {
    // Read first, so that an upload which ends meanwhile is in at least one of the two.
    const earlier = filesOnTheirWay();
    const inventory = await readModules(programme.id, files, module);
    const inCourse = new Set(course.map(({ id }) => id));
    const modules = inventory.modules.toSorted((a, b) => Number(inCourse.has(b.id)) - Number(inCourse.has(a.id)));
    const numberOf = ({ id }: Module) => modules.findIndex((other) => other.id === id) + 1;
    const drop: Drop = {
      ...inventory,
      programme,
      modules,
      openModule: module ? numberOf(module) : modules.length + 1,
      openPackage: pack?.modules.map(numberOf).filter((number) => number > 0) ?? [],
      packagesForNew: pack ? packagesForNewModule(pack, packages) : [],
      onTheirWay: new Set([...earlier, ...filesOnTheirWay()]),
      titleOf(number) {
        const id = modules[number - 1]?.id;
        return id && pack ? titleSeenFrom(pack, packages, id) : `${number - modules.length}. neues Modul`;
      },
    };
    if (drop.openModule === 0) throw new ApiError('not-found');
    const plan = planFolder(files, drop);
    if (module && isPlain(plan.entries)) await sendPlan(plan, drop);
    else setShown({ files, drop });
  }

  return (
    <>
      <FolderDrop
        label="Videos hochladen"
        hint="Oder Dateien und Ordner hierher ziehen, gern den ganzen Kurs. Auch Audios wie MP3 werden zu Lektionen. Untertitel und PDFs nehmen wir gleich mit."
        accept={LESSON_TYPES}
        onFiles={receive}
      />
      {shown && (
        <ModulePlan {...shown} onSend={(plan) => sendPlan(plan, shown.drop)} onClose={() => setShown(undefined)} />
      )}
    </>
  );
}

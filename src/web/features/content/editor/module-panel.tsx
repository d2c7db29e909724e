import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { attachToModule, listModuleAttachments } from '../../../../contracts/content/attachments';
import type { Module, Pack } from '../../../../contracts/content/content';
import type { Programme } from '../../../../contracts/content/programmes';
import { useCall } from '../../../lib/queries';
import { texts } from '../../../lib/texts';
import { modulePlace, moduleTitle } from '../../../lib/titles';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { Loaded, Skeleton } from '../../../ui/states';
import { CoverField } from '../covers/cover-field';
import { LinkedVideoForm } from './linked-video-form';
import { AttachmentsField } from './material-fields';
import { ModuleDrop } from '../folders/module-drop';
import { NewLessons } from '../lessons/new-lessons';
import { BonusAudience, ModuleBonus } from './module-bonus';
import { ModuleOptions } from './module-options';
import { ModuleRelease } from './module-release';
import { EditorSection } from './editor-section';
import { otherNumbers, packageNames, packagesOf } from './sharing';
import { uploadAttachment } from './uploads';
import { VideoRows } from './video-rows';
import { IntroductionSection } from './introduction-section';

interface ModulePanelProps {
  programme: Programme;
  pack: Pack;
  module: Module;
  /** Those of the programme. */
  packages: Pack[];
}

export function ModulePanel({ programme, pack, module, packages }: ModulePanelProps) {
  const [linking, setLinking] = useState(false);
  const [openedId, setOpenedId] = useState<number>();
  const material = useCall(listModuleAttachments, { id: module.id });
  const sharedBy = packagesOf(module, packages);

  return (
    <div className="flex flex-col gap-3">
      <div>
        {module.name && <p className="eyebrow">{modulePlace(module)}</p>}
        <h2 className="text-xl">{moduleTitle(module)}</h2>
        {module.bonus && <BonusAudience module={module} />}
      </div>
      {sharedBy.length > 1 && !module.bonus && (
        <Notice className="text-sm!">
          Änderungen gelten für {packageNames(sharedBy)}. {otherNumbers(module, packages)}
        </Notice>
      )}

      {module.videos.length === 0 ? (
        <p className="py-4 text-center font-serif text-lg">{texts.uploadVideosFirst}</p>
      ) : (
        <VideoRows pack={pack} module={module} packages={packages} openedId={openedId} onOpen={setOpenedId} />
      )}
      <ModuleDrop programme={programme} module={module} pack={pack} packages={packages} />
      <Button icon={Link2} onClick={() => setLinking(true)}>
        Video per Link hinzufügen
      </Button>
      <NewLessons moduleId={module.id} onDraft={setOpenedId} />

      <IntroductionSection module={module} />
      <EditorSection title="Material zum Modul">
        <Loaded query={material} placeholder={<Skeleton className="h-11" />}>
          {(attachments) => (
            <AttachmentsField
              attachments={attachments}
              label="Material hinzufügen"
              onFile={(file) => uploadAttachment(attachToModule, module.id, file, moduleTitle(module))}
            />
          )}
        </Loaded>
      </EditorSection>
      <CoverField of="modules" owner={module} />
      {!module.bonus && <ModuleRelease module={module} />}
      <ModuleBonus module={module} packages={packages} />
      <ModuleOptions module={module} packages={packages} />
      {linking && <LinkedVideoForm module={module} onClose={() => setLinking(false)} />}
    </div>
  );
}

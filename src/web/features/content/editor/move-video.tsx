import { useState } from 'react';
import { updateVideo } from '../../../../contracts/content/catalog';
import type { Module, Pack, Video } from '../../../../contracts/content/content';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { lessonWord } from '../../../lib/lessons';
import { Button } from '../../../ui/button';
import { SelectField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { EditorSection } from './editor-section';
import { saveContent } from './edits';
import { modulesWithBonus, packageNames, packagesOf, titleSeenFrom } from './sharing';

export interface VideoPlace {
  video: Video;
  module: Module;
  /** The package that is open. */
  pack: Pack;
  packages: Pack[];
}

export function MoveVideo({ video, module, pack, packages, onMoved }: VideoPlace & { onMoved: () => void }) {
  const [moduleId, setModuleId] = useState(module.id);
  const modules = new Map(
    [pack, ...packages.toReversed()].flatMap((each) => modulesWithBonus(each).map((one) => [one.id, one])),
  );
  const titleOf = (id: number) => titleSeenFrom(pack, packages, id);
  const target = modules.get(moduleId) ?? module;
  const holdersOf = (one: Module) => (one.bonus ? [] : packagesOf(one, packages));
  const [before, after] = [holdersOf(module), holdersOf(target)];
  const losing = before.filter((each) => !after.includes(each));
  const gaining = after.filter((each) => !before.includes(each));

  const subject = video.kind ? 'Die Lektion' : 'Das Video';

  const move = useAction(async () => {
    const moved = api(updateVideo, { params: { id: video.id }, input: { moduleId } });
    await saveContent(moved, ({ name }) => `„${name}“ steht jetzt in ${titleOf(moduleId)}`);
    onMoved();
  });

  return (
    <EditorSection title={`${lessonWord([video])} verschieben`}>
      <div className="flex flex-col gap-3">
        <SelectField
          label="Modul"
          hint={`${video.kind ? 'Sie' : 'Es'} kommt dort ans Ende. Fortschritt und Notizen deiner Kunden ziehen mit um.`}
          value={moduleId}
          onChange={({ target }) => setModuleId(Number(target.value))}
        >
          {[...modules.keys()].map((id) => (
            <option key={id} value={id}>
              {titleOf(id)}
            </option>
          ))}
        </SelectField>
        {losing.length > 0 && (
          <Notice tone="warning">
            In {packageNames(losing)} ist {video.kind ? 'die Lektion' : 'das Video'} dann nicht mehr enthalten.
          </Notice>
        )}
        {target.bonus && moduleId !== module.id && <Notice>{subject} sieht dann, wer dieses Bonusmodul hat.</Notice>}
        {gaining.length > 0 && (
          <Notice>
            {subject} ist dann auch in {packageNames(gaining)} enthalten.
          </Notice>
        )}
        {moduleId !== module.id && (
          <Button pending={move.pending} className="self-start" onClick={move.run}>
            Verschieben
          </Button>
        )}
      </div>
    </EditorSection>
  );
}

import { updateVideo } from '../../../../contracts/content/catalog';
import type { Video } from '../../../../contracts/content/content';
import { api } from '../../../lib/api';
import { SavingCheckbox } from '../../../ui/saving-checkbox';
import { EditorSection } from '../editor/editor-section';
import { saveContent } from '../editor/edits';

export function DraftSwitch({ video }: { video: Video }) {
  const save = (draft: boolean) =>
    saveContent(
      api(updateVideo, { params: { id: video.id }, input: { draft } }),
      draft ? 'Die Lektion ist jetzt ein Entwurf' : 'Die Lektion ist veröffentlicht',
    );
  return (
    <EditorSection title="Sichtbarkeit">
      <SavingCheckbox
        label="Als Entwurf verbergen"
        hint="Einen Entwurf siehst nur du. Fortschritt, Notizen und Antworten deiner Kunden bleiben erhalten."
        checked={video.draft === true}
        onSave={save}
      />
    </EditorSection>
  );
}

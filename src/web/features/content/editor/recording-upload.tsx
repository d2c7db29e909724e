import { useState } from 'react';
import { isPlain } from '../../../../common/folder-plan/entries';
import { planRecordings } from '../../../../common/folder-plan/recordings';
import type { BrowserFile } from '../../../lib/dropped-files';
import type { Audience } from '../../../../contracts/membership/audience';
import { isNobody } from '../../../lib/audiences';
import { formatList } from '../../../lib/formats';
import { createStore, useStore } from '../../../lib/store';
import { toast } from '../../../lib/toasts';
import { filesOnTheirWay } from '../../../lib/upload-queue';
import { Checkbox } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { readRecordings } from '../folders/inventory';
import { FolderDrop } from '../folders/folder-drop';
import { RecordingsPlan, type RecordingDrop } from '../folders/recordings-plan';
import { hideRunningUploads, isUploadingHidden, sendRecordings, stillVisible } from '../folders/send-recordings';
import { RecordingAudienceField } from './recording-audience';

export function RecordingUpload() {
  // A store, because she may tick the box while the dropped files are still being read.
  const [wantsHidden] = useState(() => createStore(isUploadingHidden()));
  const [audience, setAudience] = useState<Audience | null>(null);
  const exposed = useStore(stillVisible).map(({ title }) => `„${title}“`);
  const [shown, setShown] = useState<RecordingDrop>();

  function tick(hidden: boolean): void {
    wantsHidden.set(hidden);
    if (hidden) hideRunningUploads();
  }

  async function receive(files: BrowserFile[]): Promise<void> {
    if (audience && isNobody(audience)) {
      toast.error('Bitte wähle zuerst aus, für wen die Aufzeichnung ist.');
      return;
    }
    const onTheirWay = filesOnTheirWay();
    const recordings = await readRecordings();
    const entries = planRecordings(files, recordings, { onTheirWay });
    if (isPlain(entries)) sendRecordings(entries, wantsHidden.get(), audience);
    else setShown({ files, recordings, onTheirWay });
  }

  const box = { label: 'Zunächst vor Kunden verbergen', className: 'mt-2', checked: useStore(wantsHidden) };
  return (
    <Section
      title="Neue Aufzeichnung"
      lead="Titel und Datum lesen wir aus dem Dateinamen. Du kannst beides danach ändern."
    >
      <RecordingAudienceField
        label="Für wen ist die nächste Aufzeichnung?"
        value={audience}
        onChange={setAudience}
        className="mb-4"
      />
      <FolderDrop
        label="Aufzeichnung hochladen"
        hint="Oder hierher ziehen, gern zusammen mit dem Transkript von Zoom (VTT)."
        onFiles={receive}
      />
      <Checkbox
        {...box}
        hint="Gilt auch für das, was gerade hochgeladen wird. Sichtbar machst du es danach über den Stift."
        onChange={({ target }) => tick(target.checked)}
      />
      {exposed.length > 0 && (
        <Notice tone="warning" className="mt-3">
          Noch für Kunden sichtbar: {formatList(exposed)}. Wir versuchen weiter, das zu verbergen. Bitte lass diesen Tab
          offen.
        </Notice>
      )}
      {shown && (
        <RecordingsPlan
          drop={shown}
          onSend={(entries) => sendRecordings(entries, wantsHidden.get(), audience)}
          onClose={() => setShown(undefined)}
        >
          <Checkbox {...box} onChange={({ target }) => wantsHidden.set(target.checked)} />
        </RecordingsPlan>
      )}
    </Section>
  );
}

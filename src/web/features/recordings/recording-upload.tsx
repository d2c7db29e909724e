import { limits } from '../../../contracts/limits';
import { createRecording, listRecordings } from '../../../contracts/recordings';
import { tidyName, withoutExtension } from '../../../contracts/video-names';
import { api } from '../../lib/api';
import { refetch } from '../../lib/queries';
import { toast } from '../../lib/toasts';
import { enqueueUpload } from '../../lib/upload-queue';
import { Section } from '../../ui/page';
import { VideoDrop } from '../../ui/video-drop';

function uploadRecording(file: File): void {
  const name = `${tidyName(withoutExtension(file.name)).slice(0, limits.nameLength - '.mp4'.length)}.mp4`;
  enqueueUpload({
    file,
    destination: 'Gruppencalls',
    async finish(upload) {
      await api(createRecording, { input: { name, upload }, silent: true });
      toast.success('Die Aufzeichnung ist hochgeladen');
      await refetch(listRecordings);
    },
  });
}

export default function RecordingUpload() {
  return (
    <Section
      title="Neue Aufzeichnung"
      lead="Titel und Datum lesen wir aus dem Dateinamen, etwa „2027-03-11 Selbstfürsorge.mp4“."
    >
      <VideoDrop multiple label="Aufzeichnung hochladen" onFiles={(files) => files.forEach(uploadRecording)} />
    </Section>
  );
}

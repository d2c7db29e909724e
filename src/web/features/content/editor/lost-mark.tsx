import { listLostVideos, type LostVideo } from '../../../../contracts/content/processing';
import { useCall } from '../../../lib/queries';
import { FieldError } from '../../../ui/field';

/** Appears only at a video or recording whose file the coach has confirmed as lost. */
export function LostMark({ videoId, recordingId }: LostVideo) {
  const { data: lost = [] } = useCall(listLostVideos);
  if (!lost.some((each) => each.videoId === videoId && each.recordingId === recordingId)) return null;
  return (
    <FieldError>
      {videoId
        ? 'Die Datei ist verloren. Bearbeite das Video, um sie neu hochzuladen, oder lösche es.'
        : 'Die Datei ist verloren. Lösche die Aufzeichnung, und lade sie neu hoch, wenn du sie noch hast.'}
    </FieldError>
  );
}

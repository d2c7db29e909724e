import { Check } from 'lucide-react';
import type { Module, Video } from '../../../../contracts/content/content';
import { useAction } from '../../../lib/actions';
import { isHeard, stopListening } from '../../../lib/sound';
import { texts } from '../../../lib/texts';
import { toast } from '../../../lib/toasts';
import { Button } from '../../../ui/button';
import { completeLesson } from './completing';

export const COMPLETION_WAITS = '„Erledigt“ ist vorgemerkt. Es geht weiter, sobald du Verbindung hast.';

export function CompleteButton({ module, video, onDone }: { module: Module; video: Video; onDone: () => void }) {
  const complete = useAction(async () => {
    if (await completeLesson(module, video)) toast.notice(COMPLETION_WAITS);
    if (isHeard({ kind: 'videos', id: video.id })) stopListening();
    onDone();
  });
  return (
    <Button
      variant="filled"
      icon={Check}
      pending={complete.pending}
      onClick={complete.run}
      className="min-h-13 w-full lg:w-auto lg:px-6"
    >
      {video.kind ? 'Erledigt, weiter' : texts.doneNextVideo}
    </Button>
  );
}

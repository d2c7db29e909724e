import { Check } from 'lucide-react';
import type { Module, Video } from '../../../../contracts/content/content';
import { useAction } from '../../../lib/actions';
import { texts } from '../../../lib/texts';
import { toast } from '../../../lib/toasts';
import { Button } from '../../../ui/button';
import { useUser } from '../../../lib/session';
import { send, turnsOutToWait } from '../outbox/sending';

export function CompleteButton({ module, video, onDone }: { module: Module; video: Video; onDone: () => void }) {
  const { id: userId } = useUser();
  const complete = useAction(async () => {
    const entry = send(userId, { kind: 'completion', moduleId: module.id, videoId: video.id, title: video.name });
    if (await turnsOutToWait(entry))
      toast.notice('„Erledigt“ ist vorgemerkt. Es geht weiter, sobald du Verbindung hast.');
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

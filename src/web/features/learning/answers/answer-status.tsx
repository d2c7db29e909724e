import { Check, CloudUpload, LoaderCircle, TriangleAlert } from 'lucide-react';
import { getLessonAnswers } from '../../../../contracts/learning/answers';
import { useCall } from '../../../lib/queries';
import { useEntries } from '../outbox/entries';
import type { Entry } from '../outbox/shapes';

const STATES = {
  refused: { icon: TriangleAlert, text: 'Nicht gespeichert', classes: 'text-danger' },
  waiting: { icon: CloudUpload, text: 'Wartet auf Netz', classes: 'text-warning' },
  saving: { icon: LoaderCircle, text: 'Speichert …', classes: 'text-muted [&_svg]:animate-spin' },
  saved: { icon: Check, text: 'Gespeichert', classes: 'text-muted' },
};

/** Whether the server has these answers. A screen reader is not told, since it would hear it after every sentence. */
function SavingState({ unsent, hasAnswers }: { unsent: Entry[]; hasAnswers: boolean }) {
  if (unsent.length === 0 && !hasAnswers) return null;
  const trouble = (['refused', 'waiting'] as const).find((state) => unsent.some((entry) => entry.state === state));
  const { icon: Icon, text, classes } = STATES[trouble ?? (unsent.length > 0 ? 'saving' : 'saved')];
  return (
    <p className={`flex shrink-0 items-center gap-1.5 text-sm ${classes}`}>
      <Icon size={16} />
      {text}
    </p>
  );
}

/** For the header of a lesson. It makes no call of its own. */
export function AnswerStatus({ videoId }: { videoId: number }) {
  const sheet = useCall(getLessonAnswers, { id: videoId }, { enabled: false, gcTime: 0 }).data;
  const unsent = useEntries().filter((entry) => entry.kind === 'answer' && entry.asked.place.videoId === videoId);
  return <SavingState unsent={unsent} hasAnswers={Boolean(sheet?.answers.length)} />;
}

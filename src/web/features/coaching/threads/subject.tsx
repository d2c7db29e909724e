import type { ThreadSubject } from '../../../../contracts/coaching/threads';
import { AnswerView } from '../../../ui/answer-view';

/** What a conversation is about, above its messages. */
export function Subject({ subject: { place, answer } }: { subject: ThreadSubject }) {
  return (
    <div className="border-l-3 border-accent pl-4">
      <p className="mb-1.5 text-sm text-muted">{place}</p>
      {answer && <AnswerView answer={answer} />}
    </div>
  );
}

import { dayOf } from '../../../../common/days';
import { formatDay } from '../../../../common/german';
import type { OwnAnswer } from '../../../../contracts/learning/answers';
import { AnswerView } from '../../../ui/answer-view';
import type { Conversation } from '../answers/answer-card';
import { AnswerControls, type Sharing } from '../answers/answer-controls';
import { Displaced } from '../answers/displaced';
import { slotOf } from '../answers/slots';
import { useAnswer } from '../answers/use-answer';
import { WaitingMark } from '../outbox/waiting-mark';
import { isViewing } from '../../../lib/viewing';

export interface AnswerContext {
  sharing: Sharing;
  conversation: Conversation;
}

/** An answer to read. Once its lesson is gone or locked, this is where she can still take it back or delete it. */
export function AnswerItem({ stored, sharing, conversation }: AnswerContext & { stored: OwnAnswer }) {
  const slot = slotOf(stored);
  const answer = useAnswer(slot);
  const { question, createdAt, displaced } = stored;
  return (
    <li className="flex flex-col gap-3 py-4">
      <div>
        <p className="mb-0.5 text-sm text-muted">{formatDay(dayOf(createdAt))}</p>
        <AnswerView answer={{ ...stored, value: answer.value }} />
      </div>
      {answer.unsent?.state === 'waiting' && <WaitingMark />}
      {displaced.map((value) => (
        <Displaced
          key={JSON.stringify(value)}
          question={question}
          displaced={value}
          current={answer.value}
          onWrite={answer.write}
          onDismiss={() => answer.dismiss(value)}
        />
      ))}
      {!isViewing && <AnswerControls slot={slot} answer={answer} sharing={sharing} />}
      {conversation(stored)}
    </li>
  );
}

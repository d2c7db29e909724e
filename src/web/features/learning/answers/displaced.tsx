import { MonitorSmartphone } from 'lucide-react';
import type { AnswerValue, AskedQuestion } from '../../../../contracts/learning/answers';
import { useAction } from '../../../lib/actions';
import { AnswerValueView } from '../../../ui/answer-view';
import { Button } from '../../../ui/button';

interface DisplacedProps {
  question: AskedQuestion;
  displaced: AnswerValue;
  current: AnswerValue;
  onWrite: (value: AnswerValue) => void;
  onDismiss: () => Promise<unknown>;
}

/** What she wrote on another device, which this one replaced without having seen it. */
export function Displaced({ question, displaced, current, onWrite, onDismiss }: DisplacedProps) {
  const settle = useAction(async (value?: AnswerValue) => {
    if (value !== undefined) onWrite(value);
    await onDismiss();
  });
  // A second tap, after the first has failed to dismiss it, must not add it again.
  const both = String(current).includes(String(displaced)) ? current : [current, displaced].join('\n\n').trim();
  return (
    <div role="status" className="flex flex-col gap-3 rounded-control bg-warning-tint p-4">
      <p className="flex gap-2.5 text-compact font-medium text-warning">
        <MonitorSmartphone size={18} className="mt-0.5" />
        Auf einem anderen Gerät hast du anders geantwortet. Diese Fassung siehst nur du:
      </p>
      <AnswerValueView answer={{ question, value: displaced }} />
      <div className="flex flex-wrap gap-2 *:grow">
        {question.kind === 'text' && <Button onClick={() => settle.run(both)}>Beide behalten</Button>}
        <Button onClick={() => settle.run(displaced)}>Diese nehmen</Button>
        <Button onClick={() => settle.run()}>Diese verwerfen</Button>
      </div>
    </div>
  );
}

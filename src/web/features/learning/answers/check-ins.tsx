import { getCheckIns } from '../../../../contracts/learning/answers';
import { useCall } from '../../../lib/queries';
import { Loaded, Skeleton } from '../../../ui/states';
import { useEntries } from '../outbox/entries';
import { answerSubject } from '../outbox/order';
import { AnswerCard, type Conversation } from './answer-card';
import { answeredSlots } from './slots';

/** This week's scales. One that she has answered stays for the week, with her curve. */
export function CheckIns({ conversation }: { conversation?: Conversation }) {
  const entries = useEntries();
  return (
    <Loaded query={useCall(getCheckIns)} placeholder={<Skeleton className="h-64" />}>
      {(sheet) => {
        const answered = [...answeredSlots(sheet, entries).values()];
        return sheet.asked.map((asked) => {
          const slot = answered.findLast((each) => each.asked.question.id === asked.question.id) ?? {
            asked,
            week: sheet.week,
          };
          return (
            <AnswerCard
              key={answerSubject(slot)}
              eyebrow="Dein Check-in der Woche"
              {...{ slot, sheet, conversation }}
            />
          );
        });
      }}
    </Loaded>
  );
}

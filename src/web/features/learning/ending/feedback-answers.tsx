import type { Feedback } from '../../../../contracts/learning/ending';

export function FeedbackAnswers({ answers }: { answers: Feedback['answers'] }) {
  return (
    <dl className="flex flex-col gap-3 wrap-anywhere">
      {answers.map(({ question, text }) => (
        <div key={question}>
          <dt className="text-sm font-semibold text-muted">{question}</dt>
          <dd className="whitespace-pre-line">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

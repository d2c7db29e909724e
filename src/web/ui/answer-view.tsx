import { Check } from 'lucide-react';
import { isAnswered } from '../../common/answers';
import type { Answer } from '../../contracts/learning/answers';

type Shown = Pick<Answer, 'question' | 'value' | 'photo'>;

function ScaleValue({ value, scale }: { value: number; scale: NonNullable<Answer['question']['scale']> }) {
  const ends = [scale.low && `1 = ${scale.low}`, scale.high && `${scale.steps} = ${scale.high}`].filter(Boolean);
  return (
    <div>
      <p className="flex items-center gap-3">
        <span className="shrink-0">
          <span className="font-serif text-2xl">{value}</span> von {scale.steps}
        </span>
        <span aria-hidden className="flex max-w-48 flex-1 gap-1">
          {Array.from({ length: scale.steps }, (_, step) => (
            <span key={step} className={`h-2 flex-1 rounded-full ${step < value ? 'bg-done' : 'bg-outline/50'}`} />
          ))}
        </span>
      </p>
      {ends.length > 0 && <p className="text-tiny text-muted">{ends.join(' · ')}</p>}
    </div>
  );
}

/** What she has answered, without the question. */
export function AnswerValueView({ answer }: { answer: Shown }) {
  const { question, value, photo } = answer;
  if (!isAnswered(answer)) return <p className="text-muted">Keine Antwort</p>;
  if (photo)
    return (
      <a href={photo.url} target="_blank" rel="noreferrer" className="block w-fit max-w-full">
        <img
          src={photo.url}
          width={photo.width}
          height={photo.height}
          style={{ width: Math.min(photo.width, Math.round((320 * photo.width) / photo.height)) }}
          loading="lazy"
          alt="Foto der Seite, in voller Größe öffnen"
          className="h-auto max-w-full rounded-control border border-hairline"
        />
      </a>
    );
  if (typeof value === 'number' && question.scale) return <ScaleValue value={value} scale={question.scale} />;
  if (question.kind === 'text') return <p className="wrap-anywhere whitespace-pre-wrap">{value}</p>;
  return (
    <ul className="space-y-1">
      {[value].flat().map((option) => (
        <li key={option} className="flex gap-2 wrap-anywhere">
          <Check aria-hidden className="mt-1 size-4 shrink-0 text-done" />
          {option}
        </li>
      ))}
    </ul>
  );
}

/** One answer to read, beneath the question as she was asked it. */
export function AnswerView({ answer }: { answer: Shown }) {
  return (
    <div className="min-w-0 space-y-2">
      <p className="font-semibold wrap-anywhere whitespace-pre-line">{answer.question.text}</p>
      <AnswerValueView answer={answer} />
    </div>
  );
}

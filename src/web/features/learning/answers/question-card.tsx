import { useId, type ReactNode } from 'react';

interface QuestionCardProps {
  text: string;
  eyebrow?: string;
  /** Gets the id of the question's text, by which an input is labelled. */
  children: (labelId: string) => ReactNode;
}

export function QuestionCard({ text, eyebrow, children }: QuestionCardProps) {
  const labelId = useId();
  return (
    <div data-question className="flex min-w-0 flex-col gap-3 card p-4 sm:p-5">
      {eyebrow && <p className="-mb-1 eyebrow">{eyebrow}</p>}
      <p id={labelId} className="font-semibold whitespace-pre-line">
        {text}
      </p>
      {children(labelId)}
    </div>
  );
}

import { lessonLimits } from '../../../../common/lesson-limits';
import { limits } from '../../../../common/limits';
import {
  DEFAULT_SCALE,
  type Question,
  type QuestionKind,
  type Scale,
  type WrittenQuestion,
} from '../../../../contracts/content/questions';
import { fieldMessage } from '../../../lib/messages';

/** A question while the coach edits it. One that is not saved yet has an id below zero. */
export interface EditedQuestion {
  id: number;
  kind: QuestionKind;
  text: string;
  /** One on each line. */
  options: string;
  scale: Scale;
  repeats?: number;
  weekly: boolean;
}

export const toEdited = ({
  options = [],
  scale = DEFAULT_SCALE,
  weekly = false,
  ...rest
}: Question): EditedQuestion => ({
  ...rest,
  options: options.join('\n'),
  scale,
  weekly,
});

export const newQuestion = (kind: QuestionKind, others: EditedQuestion[]): EditedQuestion =>
  toEdited({ id: Math.min(0, ...others.map(({ id }) => id)) - 1, kind, text: '' });

export const hasOptions = ({ kind }: EditedQuestion): boolean => kind === 'choice' || kind === 'checklist';

/** A list that is pasted from a document brings its bullets along. */
const optionsOf = ({ options }: EditedQuestion): string[] =>
  options
    .split('\n')
    .map((line) =>
      line
        .replace(/^\s*[•·▪◦☐–-]\s+/, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean);

export function toWritten(question: EditedQuestion): WrittenQuestion {
  const { id, kind, text, scale, repeats, weekly } = question;
  return {
    id: id > 0 ? id : undefined,
    kind,
    text,
    ...(hasOptions(question) && { options: optionsOf(question) }),
    ...(kind === 'scale' && { scale, repeats, weekly }),
  };
}

function textProblem({ text }: EditedQuestion): string | undefined {
  if (text.trim() === '') return 'Bitte schreib deine Frage hier hinein.';
  return text.trim().length > lessonLimits.questionLength ? fieldMessage('too-long') : undefined;
}

function optionsProblem(question: EditedQuestion): string | undefined {
  if (!hasOptions(question)) return undefined;
  const options = optionsOf(question);
  if (options.length < (question.kind === 'choice' ? 2 : 1)) return fieldMessage('too-few-options');
  if (options.length > lessonLimits.options) return fieldMessage('too-many-options');
  if (options.some(({ length }) => length > limits.nameLength))
    return `Eine Zeile darf höchstens ${limits.nameLength} Zeichen haben.`;
  return new Set(options).size < options.length ? fieldMessage('same-options') : undefined;
}

export const problemsOf = (question: EditedQuestion) => ({
  text: textProblem(question),
  options: optionsProblem(question),
});

export const isComplete = (question: EditedQuestion): boolean => !Object.values(problemsOf(question)).some(Boolean);

import { isAnswered } from '../../../../common/answers';
import type { AnswerValue, AskedQuestion } from '../../../../contracts/learning/answers';
import { invalid } from '../../../platform/errors';

function fits({ kind, options = [], scale }: AskedQuestion, value: AnswerValue): boolean {
  if (value === '') return true;
  if (Array.isArray(value)) return kind === 'checklist' && value.every((ticked) => options.includes(ticked));
  if (typeof value === 'number') return kind === 'scale' && value >= 1 && value <= (scale?.steps ?? 0);
  return kind === 'text' || (kind === 'choice' && options.includes(value));
}

/** Refuses a value that is no answer to this question. Ticks get the order of the options, and nothing becomes "". */
export function checkedValue(question: AskedQuestion, value: AnswerValue): AnswerValue {
  if (!fits(question, value)) throw invalid({ value: 'invalid' });
  if (!isAnswered({ value })) return '';
  return Array.isArray(value) ? (question.options ?? []).filter((option) => value.includes(option)) : value;
}

/** Whether `value` can take the place of `earlier` without anything being lost. */
export function contains(value: AnswerValue, earlier: AnswerValue, { kind }: AskedQuestion): boolean {
  if (earlier === '' || JSON.stringify(value) === JSON.stringify(earlier)) return true;
  return kind === 'text' && String(value).startsWith(String(earlier));
}

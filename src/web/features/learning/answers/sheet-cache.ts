import {
  getCheckIns,
  getLessonAnswers,
  type AnswerSheet,
  type OwnAnswer,
} from '../../../../contracts/learning/answers';
import { keyOf, queryClient, refetch } from '../../../lib/queries';
import { aboutAnswers } from '../../../lib/stale-answers';
import { amendAnswer } from '../travel/reading';

export const refetchAnswers = (): Promise<void> => refetch(getLessonAnswers, getCheckIns, ...aboutAnswers);

function withAnswer(answers: OwnAnswer[], saved: OwnAnswer): OwnAnswer[] {
  if (!answers.some(({ id }) => id === saved.id)) return [...answers, saved];
  return answers.map((each) => (each.id === saved.id && each.revision <= saved.revision ? saved : each));
}

/** Changes the cached sheet at once, so that her text does not jump back when it leaves the outbox. */
export function showAnswer(saved: OwnAnswer): void {
  const queryKey = saved.week ? keyOf(getCheckIns) : keyOf(getLessonAnswers, { id: saved.videoId });
  const change = (sheet: AnswerSheet) =>
    sheet.week === saved.week ? { ...sheet, answers: withAnswer(sheet.answers, saved) } : sheet;
  if (saved.week) amendAnswer(getCheckIns, undefined, change);
  else amendAnswer(getLessonAnswers, { id: saved.videoId }, change);
  // A reading that is under way may have begun before the save, and a scale changes her curves.
  if (saved.question.kind === 'scale' || queryClient.isFetching({ queryKey }) > 0)
    void queryClient.cancelQueries({ queryKey }).then(refetchAnswers);
  else void refetch(...aboutAnswers);
}

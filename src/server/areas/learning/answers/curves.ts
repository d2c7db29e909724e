import { groupBy } from '../../../../common/group-by';
import type { Answer, Curve } from '../../../../contracts/learning/answers';
import type { Catalog } from '../../content/catalog/catalog';

/**
 * Her curves, from her answers oldest first. A scale that she has answered once has a curve of one point. The catalog
 * adds scales that the coach has linked only after she answered.
 */
export function curvesOf(answers: Answer[], catalog?: Pick<Catalog, 'questions'>): Curve[] {
  const scales = answers.filter(({ question, value }) => question.kind === 'scale' && typeof value === 'number');
  const repeated = new Map(scales.flatMap(({ question: { id, repeats } }) => (repeats ? [[id, repeats]] : [])));
  for (const { question } of scales) {
    const repeats = catalog?.questions.get(question.id)?.repeats;
    if (repeats) repeated.set(question.id, repeats);
  }
  function firstOf(questionId: number): number {
    const seen = new Set<number>();
    for (let id: number | undefined = questionId; id !== undefined; id = repeated.get(id)) {
      if (seen.has(id)) return Math.min(...seen);
      seen.add(id);
    }
    return [...seen].at(-1) ?? questionId;
  }
  return [...groupBy(scales, ({ question }) => firstOf(question.id))].flatMap(([first, series]) => {
    const latest = series.at(-1);
    if (!latest) return [];
    const points = series.map(({ id, value, question, moduleTitle, week, createdAt }) => ({
      answerId: id,
      value: Number(value),
      steps: question.scale?.steps ?? Number(value),
      moduleTitle,
      week,
      createdAt,
    }));
    const questionIds = [...new Set([first, ...series.map(({ question }) => question.id)])];
    return { question: latest.question, programmeId: latest.programmeId, questionIds, points };
  });
}

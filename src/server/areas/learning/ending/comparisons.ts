import { wordingOf } from '../../../../common/answers';
import { groupBy } from '../../../../common/group-by';
import type { Answer } from '../../../../contracts/learning/answers';
import type { Finish } from '../../../../contracts/learning/ending';
import { curvesOf } from '../answers/curves';

const MOST_SHOWN = 6;

function endsOf(series: Answer[]): Finish['comparisons'] {
  const [first, last] = [series[0], series.at(-1)];
  const isLater = first && last && (first.videoId !== last.videoId || first.week !== last.week);
  return isLater ? [{ first, last }] : [];
}

/**
 * Her first and last answer to each scale that was asked again, and to each other question that came twice in the same
 * words. Where no text came twice, the first and the last that she wrote stand in. `answers` are oldest first.
 */
export function comparisonsOf(answers: Answer[]): Finish['comparisons'] {
  const scales = curvesOf(answers).flatMap(({ points }) =>
    endsOf(answers.filter(({ id }) => points.some(({ answerId }) => answerId === id))),
  );
  const others = answers.filter(({ question }) => question.kind !== 'scale');
  const repeated = [...groupBy(others, ({ question }) => wordingOf(question)).values()].flatMap(endsOf);
  const hasText = repeated.some(({ first }) => first.question.kind === 'text');
  const written = hasText ? [] : endsOf(others.filter(({ question }) => question.kind === 'text'));
  const words = [...written, ...repeated];
  // Neither sort may crowd out the other.
  return [...scales.slice(0, Math.max(MOST_SHOWN / 2, MOST_SHOWN - words.length)), ...words].slice(0, MOST_SHOWN);
}

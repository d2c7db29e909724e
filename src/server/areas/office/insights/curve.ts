import { insightRules } from '../../../../common/insights';
import type { ViewingCurve } from '../../../../contracts/office/insights';

const { sections, fewestViewers } = insightRules;

/** Turns how many stopped at each second into how many got as far as each section. Too few viewers give no curve. */
export function curveOf(
  stops: { second: number; viewers: number }[],
  seconds: number,
): Pick<ViewingCurve, 'viewers' | 'reached'> {
  const gotTo = (section: number) =>
    stops.reduce((sum, { second, viewers }) => (second * sections >= section * seconds ? sum + viewers : sum), 0);
  const viewers = gotTo(0);
  if (viewers < fewestViewers) return { viewers };
  return { viewers, reached: Array.from({ length: sections }, (_, section) => gotTo(section)) };
}

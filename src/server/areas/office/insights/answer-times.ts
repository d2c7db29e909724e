import { insightRules } from '../../../../common/insights';
import type { Insights } from '../../../../contracts/office/insights';

export interface Wait {
  userId: number;
  /** Until the reply, or until now. */
  minutes: number;
  state: 'answered' | 'open' | 'closed-silently';
}

const PROMISED_MINUTES = insightRules.promisedHours * 60;

const shortestFirst = (waits: Wait[]) => waits.toSorted((a, b) => a.minutes - b.minutes);

/** The one in the middle, or the two. */
const middleOf = (sorted: Wait[]) => sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);

const meanOf = (waits: Wait[]) => waits.reduce((sum, { minutes }) => sum + minutes, 0) / waits.length;

const peopleOf = (waits: Wait[]) => [...new Set(waits.map(({ userId }) => userId))].sort((a, b) => a - b);

/**
 * A wait that still lasts counts with its time so far, once that is longer than the median of the answered ones. So
 * leaving a question lie raises the figure, and one that has just come in does not lower it.
 */
export function summarizeWaits(waits: Wait[]): Insights['answerTimes'] {
  const answered = shortestFirst(waits.filter(({ state }) => state === 'answered'));
  const open = waits.filter(({ state }) => state === 'open');
  const usual = answered.length > 0 ? meanOf(middleOf(answered)) : PROMISED_MINUTES;
  const longOpen = open.filter(({ minutes }) => minutes > usual);
  const base = shortestFirst(answered.concat(longOpen));
  const median = meanOf(middleOf(base));
  const late = answered.concat(open).filter(({ minutes }) => minutes > PROMISED_MINUTES);
  const hasEnough = base.length >= insightRules.fewestPeople;
  const upToMiddle = base.slice(0, (base.length >> 1) + 1);
  return {
    base: base.length,
    medianMinutes: hasEnough ? Math.round(median) : undefined,
    isAtLeast: hasEnough && upToMiddle.some(({ state }) => state === 'open'),
    late: late.length,
    open: open.length,
    closedSilently: waits.length - answered.length - open.length,
    answered: peopleOf(answered),
    keptWaiting: peopleOf(late),
    waiting: peopleOf(open),
  };
}

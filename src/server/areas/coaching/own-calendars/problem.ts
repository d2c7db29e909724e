import { isCalendarProblem, type CalendarProblem } from '../../../../common/calendar-problems';
import { invalid, Refusal } from '../../../platform/errors';

/** Carries a code and nothing else. The errors of libraries quote the address or a line of the calendar. */
export const cannotRead = (problem: CalendarProblem): Refusal => invalid({ address: problem });

export function problemIn(error: unknown): CalendarProblem | undefined {
  const code = error instanceof Refusal && typeof error.failure === 'object' && error.failure.fields.address;
  return isCalendarProblem(code) ? code : undefined;
}

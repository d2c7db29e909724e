import type { Generated } from 'kysely';
import type { CalendarProblem } from '../../../common/calendar-problems';
import type { Time } from './columns';

export interface CalendarTables {
  /** The coach's calendars elsewhere, whose busy times no customer can book. */
  own_calendars: {
    id: Generated<number>;
    /** A secret: whoever has it can read her calendar. */
    address: string;
    /** Pairs of a start and an end, as JSON. */
    busy: string;
    /** When the reading began that `busy` comes from. */
    read_at: Time;
    tried_at: Time;
    /** Why the last try failed. */
    problem: CalendarProblem | null;
  };
}

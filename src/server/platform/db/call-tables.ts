import type { Generated } from 'kysely';
import type { GroupCall } from '../../../contracts/coaching/group-calls';
import type { Day, Time, Flag } from './columns';

export interface CallTables {
  call_series: {
    id: Generated<number>;
    title: string;
    link: string;
    /** An `Audience` as JSON. */
    audience: string;
    first_day: Day;
    last_day: Day | null;
    time: string;
    minutes: number;
    /** 0 for a single event. */
    every_weeks: number;
    /** When it got its present times. */
    timed_at: Time;
    /** The number for calendars of those of its calls that have no row. */
    sequence: Generated<number>;
  };
  group_calls: {
    /** The call's id: the Monday of its week, and in a further series also `_` and that series' id. */
    week: string;
    starts_at: Time;
    state: GroupCall['state'];
    /** The time that it had before it was first moved. */
    moved_from: Time | null;
    /** Rises with each change, by which calendars know the newer version. */
    sequence: number;
  };
  group_call_topics: {
    id: Generated<number>;
    user_id: number;
    week: string;
    /** The week that she chose. `week` is a later one while that week's call is cancelled. */
    wished_for_week: string;
    text: string;
    created_at: Time;
  };
  calendar_feeds: { user_id: number; token: string };
  one_to_one_calls: {
    id: Generated<number>;
    user_id: number;
    /** Null for a call from a term that is no longer known. */
    enrolment_id: number | null;
    starts_at: Time;
    held: Flag;
    /** It came from an import, and `starts_at` only gives its place in the order. */
    undated: Generated<Flag>;
    minutes: Generated<number>;
    /** What she wants to talk about. Only she and the coach read it. */
    topic: Generated<string>;
    /** That of the device on which she booked, if it is known. */
    time_zone: Generated<string>;
    /** When the academy confirmed its present time. Null for a call that was booked elsewhere, which gets no mails. */
    confirmed_at: Time | null;
    /** Rises with each change, by which calendars know the newer version. */
    sequence: Generated<number>;
  };
}

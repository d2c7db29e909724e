import type { Generated } from 'kysely';
import type { GroupCall } from '../../../contracts/coaching/group-calls';
import type { Day, Time, Flag } from './columns';

export interface CallTables {
  group_calls: {
    week: Day;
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
    week: Day;
    /** The week that she chose. `week` is a later one while that week's call is cancelled. */
    wished_for_week: Day;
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
    /** Rises with each change, by which calendars know the newer version. */
    sequence: Generated<number>;
  };
}

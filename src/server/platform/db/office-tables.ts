import type { Generated } from 'kysely';
import type { Time, Day } from './columns';

export interface OfficeTables {
  coach_notes: {
    id: Generated<number>;
    user_id: number;
    text: string;
    created_at: Time;
    /** The one-to-one call that it is about. It stays when that call is cancelled. */
    call_id: number | null;
    /** That call's time when the note was last saved. */
    call_starts_at: Time | null;
  };
  put_off_needs: { user_id: number; key: string; shown_again_on: Day };
}

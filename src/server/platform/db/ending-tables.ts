import type { Generated } from 'kysely';
import type { Quoting } from '../../../common/ending';
import type { Day, Flag, Time } from './columns';

export interface EndingTables {
  endings: {
    programme_id: number;
    /** JSON: only what the coach has changed, so that the rest follows the defaults. */
    choices: string;
    offer_package_id: number | null;
  };
  /** One customer at the end of one programme. */
  finishes: {
    user_id: number;
    programme_id: number;
    started_on: Day | null;
    /** Null after an undo or a reset, which leave her feedback and her permission as they are. */
    finished_on: Day | null;
    /** The size of her package when she finished. It outlasts an undo, so that the coach is not told twice. */
    module_count: Generated<number>;
    lesson_count: Generated<number>;
    /** The lesson with which she finished. Undoing it takes the finish back. */
    last_video_id: number | null;
    /** JSON: each answer with its question as she was asked it. */
    feedback: Generated<string>;
    feedback_at: Time | null;
    quoting: Generated<Quoting>;
    /** What she agreed to, word for word. */
    quoting_wording: Generated<string>;
    quoting_at: Time | null;
    /** When she last took back her permission to quote, or a part of it. */
    narrowed_at: Time | null;
    unread_finish: Generated<Flag>;
    unread_feedback: Generated<Flag>;
    unread_narrowing: Generated<Flag>;
    /** The latest of those three events. 0 for a finish of which the coach was not told. */
    news_at: Generated<Time>;
  };
}

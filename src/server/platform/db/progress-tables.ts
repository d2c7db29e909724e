import type { Generated } from 'kysely';
import type { Day, Time } from './columns';

export interface ProgressTables {
  completions: { user_id: number; video_id: number; completed_at: Time };
  /** The completions of videos that are in the bin. */
  shelved_completions: ProgressTables['completions'] & { shelved_at: Time };
  /** What a customer has reached and her completions alone would no longer give her. */
  reached: {
    user_id: number;
    /**
     * An open video, a module whose material is open, a module that lies behind her, a due one-to-one call, a module
     * that she had before its day was set or moved, or one that the coach has opened `early` for her.
     */
    kind: 'video' | 'module' | 'passed' | 'call' | 'released' | 'early';
    programme_id: number;
    /** The id of the video or module, or the number of the call. */
    target: number;
    /** The video whose completion brought her there. Undoing that completion deletes the row. */
    earned_by: number | null;
    /** The day on which her wait for the module was cut short. Inactivity counts from it. */
    opened_on: Generated<Day | null>;
  };
  /** The modules that a video was in before. A device may still name it by one of them. */
  former_modules: { video_id: number; module_id: number };
}

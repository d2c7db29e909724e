import type { Generated } from 'kysely';
import type { Day, Time } from './columns';

export interface AnswerTables {
  /** One row for each wording of a question that she has answered, and for each week of a check-in. */
  answers: {
    id: Generated<number>;
    user_id: number;
    question_id: number;
    wording_hash: string;
    /** The Monday of a weekly check-in. Empty for the answer in the lesson. */
    week: Day;
    /** JSON: the question as she was asked. Like the two titles, it never changes. */
    question: string;
    video_id: number;
    module_id: number;
    programme_id: number;
    lesson_title: string;
    module_title: string;
    /** JSON. `""` when she has emptied it, and the width and height of a photo. */
    value: string;
    photo_name: string | null;
    /** JSON: the values that a device replaced without having seen them. They are never shared. */
    displaced: string;
    /** Rises with each change of the value. */
    revision: number;
    /** The browser tab that wrote last, with the revision that it began from. */
    writer: string | null;
    /** JSON: the latest save of each tab that has written lately. */
    writer_steps: string | null;
    /** Null while it is private. */
    shared_at: Time | null;
    created_at: Time;
    /** When the value last changed. */
    updated_at: Time;
  };
  /** What she was told before she shared, word for word. */
  sharing_consents: { id: Generated<number>; user_id: number; text: string; given_at: Time };
}

import { createHook } from '../../../platform/db/hooks';

export interface SharedAnswerChange {
  answerId: number;
  userId: number;
  /** `edited` is announced for every save of a shared answer, so about once a second while she types. */
  change: 'shared' | 'edited' | 'taken-back';
  now: number;
}

/** Announced in the change's transaction. Nothing is announced about a private answer. */
export const sharedAnswerChanged = createHook<SharedAnswerChange>();

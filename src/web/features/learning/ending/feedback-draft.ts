import { draftKey } from '../../../lib/draft-keys';
import { readDraft } from '../../../lib/draft-store';

export const feedbackDraftName = (programmeId: number): string => `feedback/${programmeId}`;

/** A field's name spells its question, so that a draft comes back beneath that one. In plain text, dots would nest it. */
export const fieldOf = (question: string): string =>
  `q${Array.from(question, (sign) => sign.codePointAt(0)?.toString(36)).join('_')}`;

const questionOf = (field: string) =>
  String.fromCodePoint(...Array.from(field.slice(1).split('_'), (code) => parseInt(code, 36)));

/** The questions to which she has unsent answers on this device. The coach may have reworded them since. */
export const draftedQuestions = (userId: number, programmeId: number): string[] =>
  Object.keys(readDraft(draftKey(userId, feedbackDraftName(programmeId)))?.values ?? {}).map(questionOf);

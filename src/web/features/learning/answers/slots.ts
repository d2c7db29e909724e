import type { AnswerSheet, OwnAnswer } from '../../../../contracts/learning/answers';
import { answerSubject } from '../outbox/order';
import type { Entry } from '../outbox/shapes';
import type { Slot } from './writing';

export function slotOf(stored: OwnAnswer): Slot {
  const { question, week, videoId, moduleId, programmeId, lessonTitle, moduleTitle } = stored;
  return { asked: { question, place: { videoId, moduleId, programmeId, lessonTitle, moduleTitle } }, week, stored };
}

/** All that she has answered on this sheet, by subject and oldest first, also where only this device has it. */
export function answeredSlots(sheet: AnswerSheet, entries: Entry[], videoId?: number): Map<string, Slot> {
  const slots = new Map(sheet.answers.map(slotOf).map((slot) => [answerSubject(slot), slot]));
  for (const entry of entries) {
    if (entry.kind !== 'answer' || entry.week !== sheet.week || slots.has(answerSubject(entry))) continue;
    const { asked, week } = entry;
    if (week !== undefined || asked.place.videoId === videoId) slots.set(answerSubject(entry), { asked, week });
  }
  return slots;
}

import { getOwnWorkbook, getWorkbookUse } from '../../contracts/learning/workbook';
import type { ReadingCall } from './queries';

/** Besides the lesson and the check-in, these show a customer's own answers. */
export const aboutAnswers: ReadingCall[] = [getOwnWorkbook, getWorkbookUse];

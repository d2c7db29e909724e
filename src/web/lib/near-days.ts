import { daysBetween } from '../../common/days';
import { today } from './term';

/** Undefined for any other day. */
export const todayOrTomorrow = (day: string): string | undefined => ['Heute', 'Morgen'][daysBetween(today(), day)];

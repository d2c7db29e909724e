import { addDays, dayOf } from './days';

/** From 1 for Monday to 7 for Sunday. */
export const weekdayOf = (day: string): number => new Date(day).getUTCDay() || 7;

export const mondayOf = (day: string): string => addDays(day, 1 - weekdayOf(day));

/** The Monday of the week that this time falls in. It names that week's weekly call and its check-ins. */
export const weekOf = (time: number | string): string => mondayOf(dayOf(time));

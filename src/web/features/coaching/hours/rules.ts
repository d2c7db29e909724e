import type { Availability } from '../../../../contracts/coaching/booking';
import { counted } from '../../../lib/formats';

interface Rule {
  label: string;
  hint?: string;
  usual: number[];
  /** Reads as an option, and in the list of all rules. */
  describe: (value: number) => string;
}

const hoursOrDays = (hours: number): string =>
  hours % 24 === 0 ? counted(hours / 24, 'Tag', 'Tage') : counted(hours, 'Stunde', 'Stunden');

export const rules = {
  minutes: {
    label: 'Dauer eines Calls',
    usual: [15, 20, 30, 45, 50, 60, 75, 90, 120],
    describe: (minutes) => `${minutes} Minuten`,
  },
  bufferMinutes: {
    label: 'Pause',
    hint: 'Vor und nach jedem Termin.',
    usual: [0, 5, 10, 15, 30, 45, 60],
    describe: (minutes) => (minutes ? `${minutes} Minuten Pause` : 'Keine Pause'),
  },
  dailyMaximum: {
    label: '1:1-Calls pro Tag',
    hint: 'Danach ist der Tag ausgebucht.',
    usual: [0, 1, 2, 3, 4, 5, 6, 8],
    describe: (calls) => (calls ? `Höchstens ${calls} pro Tag` : 'Beliebig viele pro Tag'),
  },
  noticeHours: {
    label: 'Vorlauf',
    hint: 'Kurzfristiger bucht niemand.',
    usual: [0, 2, 4, 12, 24, 48, 72, 168],
    describe: (hours) => (hours ? `${hoursOrDays(hours)} Vorlauf` : 'Kein Vorlauf'),
  },
  weeksAhead: {
    label: 'Buchbar im Voraus',
    hint: 'Spätere Zeiten sieht noch niemand.',
    usual: [1, 2, 3, 4, 6, 8, 12, 26],
    describe: (weeks) => `${counted(weeks, 'Woche', 'Wochen')} im Voraus`,
  },
  changeHours: {
    label: 'Verschieben und absagen',
    hint: 'So lange können deine Kunden das selbst.',
    usual: [0, 2, 4, 12, 24, 48, 72, 168],
    describe: (hours) => (hours ? `Änderbar bis ${hoursOrDays(hours)} vorher` : 'Änderbar bis zum Beginn'),
  },
} satisfies Partial<Record<keyof Availability, Rule>>;

export type RuleName = keyof typeof rules;

export const FURTHER_RULES: RuleName[] = ['bufferMinutes', 'dailyMaximum', 'noticeHours', 'weeksAhead', 'changeHours'];

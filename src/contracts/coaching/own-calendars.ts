const calendarProblems = [
  'calendar-private-address',
  'calendar-unreachable',
  'calendar-certificate',
  'calendar-gone',
  'calendar-needs-login',
  'calendar-web-page',
  'calendar-unreadable',
  'calendar-unknown-zone',
  'calendar-too-large',
] as const;
export type CalendarProblem = (typeof calendarProblems)[number];

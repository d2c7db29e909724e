export const MOST_CALENDARS = 5;
export const MOST_CALENDAR_MEGABYTES = 20;

/** Why the coach's own calendar could not be read, and what she can do. Her form and her alert both say it. */
export const calendarProblems = {
  'calendar-unreachable': 'Der Kalender antwortet nicht. Prüfe die Adresse, oder versuch es später noch einmal.',
  'calendar-private-address': 'Diese Adresse führt in ein privates Netz. Von dort lesen wir keinen Kalender.',
  'calendar-insecure':
    'Die Verbindung zu diesem Kalender ist nicht sicher: Sein Zertifikat ist ungültig, oder er leitet auf eine unverschlüsselte Adresse weiter.',
  'calendar-gone':
    'Unter dieser Adresse gibt es keinen Kalender. Vielleicht wurde sie zurückgesetzt oder die Freigabe beendet. Bitte kopiere sie noch einmal.',
  'calendar-needs-login':
    'Diese Adresse verlangt eine Anmeldung. Wir brauchen die iCal-Adresse, die sich ohne Passwort öffnen lässt.',
  'calendar-web-page':
    'Unter dieser Adresse steht eine Webseite, etwa eine Anmeldeseite, und kein Kalender. Wir brauchen die iCal-Adresse: Sie endet meist auf .ics oder beginnt mit webcal://.',
  'calendar-unreadable':
    'Was unter dieser Adresse steht, ist kein Kalender im iCal-Format, oder er ist unvollständig oder beschädigt.',
  'calendar-unknown-zone':
    'Ein kommender Termin hat eine Zeitzone, die wir nicht kennen. Bitte gib ihm in deinem Kalender eine übliche, etwa die von Berlin.',
  'calendar-too-large': `Dieser Kalender ist größer als ${MOST_CALENDAR_MEGABYTES} MB oder hat zu viele Termine. Bitte verschiebe alte Termine in einen anderen Kalender.`,
};
export type CalendarProblem = keyof typeof calendarProblems;

export const isCalendarProblem = (code: unknown): code is CalendarProblem =>
  typeof code === 'string' && Object.hasOwn(calendarProblems, code);

import { publicLinkTitles } from './public-links';
import type { Settings } from './settings';

export const memberLinkTitles = {
  meetingUrl: 'Videokonferenz für den Gruppencall',
  bookingUrl: 'Terminbuchung für 1:1-Calls',
  communityUrl: 'Community-Chat',
  literatureUrl: 'Literaturliste (PDF)',
  workbookUrl: 'Workbook',
};

/** The German name of each setting, for the audit log. */
export const settingTitles: Record<keyof Settings, string> = {
  ...publicLinkTitles,
  ...memberLinkTitles,
  welcomeText: 'Begrüßung',
  videosText: 'Einführung zu den Videos',
  groupCallText: 'Hinweis zum Gruppencall',
  bookingText: 'Hinweis zu den 1:1-Calls',
  supportEmail: 'Support-Adresse',
  mobileNumber: 'Private Handynummer',
  academyName: 'Name der Academy',
  coachName: 'Dein Name',
  accentColor: 'Farbe',
  operatorEmail: 'Adresse der Server-Betreuung',
  polishedGerman: 'Geschliffenes Deutsch',
  discreetLogin: 'Diskrete Anmeldung',
  administratorsNeedCodes: 'Einmalcodes für Administratoren verlangen',
  accessOnlyInTerm: 'Zugang nur während der Laufzeit',
  accessEndsWhenCompleted: 'Zugang endet mit „Abgeschlossen“',
  recordingsOnlySinceStart: 'Aufzeichnungen erst ab dem eigenen Start',
  remindOfCall: 'Erinnerung vor dem Gruppencall',
  remindOfInactivity: 'Erinnerung nach 14 Tagen ohne Besuch',
  remindOfTermEnd: 'Erinnerung vor dem Ende der Laufzeit',
  allowTestPurchases: 'Testkäufe schalten frei',
};

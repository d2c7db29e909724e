import { DEFAULT_ACCENT } from '../../../../common/accent';
import type { Settings } from '../../../../contracts/site/settings';
import { DEFAULT_ACADEMY_NAME } from '../../../../contracts/site/site';
import { createHook } from '../../../platform/db/hooks';
import { cachedByRevision } from '../../../platform/db/revisions';
import { readStored } from './store';

/** Both describe the strict order. */
export const defaultGreetings = {
  welcomeText: 'Geh deinen Weg in deinem Tempo. Mit jedem Video öffnet sich das nächste.',
  videosText:
    'Willkommen in deinen Videomaterialien. Wenn du ein Video abschließt, öffnet sich das nächste. Genauso geht es von Modul zu Modul.',
};

const defaults: Settings = {
  ...defaultGreetings,
  groupCallText: '',
  bookingText: 'Deine Termine buchst du hier oder über den Link unter den Videos.',
  meetingUrl: '',
  bookingUrl: '',
  communityUrl: '',
  literatureUrl: '',
  workbookUrl: '',
  supportEmail: '',
  operatorEmail: '',
  mobileNumber: '',
  workshopsUrl: '',
  freeProgrammesUrl: '',
  aboutUrl: '',
  blogUrl: '',
  faqUrl: '',
  imprintUrl: '',
  privacyUrl: '',
  termsUrl: '',
  academyName: DEFAULT_ACADEMY_NAME,
  coachName: '',
  accentColor: DEFAULT_ACCENT,
  polishedGerman: false,
  discreetLogin: false,
  administratorsNeedCodes: false,
  accessOnlyInTerm: false,
  accessEndsWhenCompleted: false,
  recordingsOnlySinceStart: false,
  remindOfCall: false,
  remindOfInactivity: false,
  remindOfTermEnd: false,
  allowTestPurchases: false,
};

export const readSettings = cachedByRevision('settings', (db): Promise<Readonly<Settings>> => readStored(db, defaults));

/** The coach has saved the settings, which were these before. */
export const settingsSaved = createHook<{ before: Settings }>();

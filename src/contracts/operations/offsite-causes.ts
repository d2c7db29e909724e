import type { OffsiteCause } from './offsite';

const FORWARD = 'Gib das an die Person weiter, die deinen Server betreut';

/** For the coach: what is wrong with the off-site backup, and what she can do about it. */
export const offsiteCauses: Record<OffsiteCause, { what: string; remedy: string }> = {
  'restic-missing': {
    what: 'Auf dem Server fehlt das Sicherungsprogramm restic.',
    remedy: `${FORWARD}: „apt install restic“.`,
  },
  'set-by-operator': {
    what: 'Das wurde bei der Installation festgelegt.',
    remedy: 'Ändern kann es die Person, die deinen Server betreut.',
  },
  'private-address': {
    what: 'Diese Adresse führt nicht ins Internet, sondern in das eigene Netz des Servers.',
    remedy: `Ist das Absicht? ${FORWARD}: ALLOW_PRIVATE_ADDRESSES setzen.`,
  },
  'unknown-host': { what: 'Diese Adresse gibt es nicht.', remedy: 'Bitte prüfe die Schreibweise.' },
  unreachable: {
    what: 'Unter dieser Adresse antwortet gerade niemand.',
    remedy: 'Bitte prüfe die Adresse und ob dein Anbieter eine Störung meldet.',
  },
  certificate: {
    what: 'Die verschlüsselte Verbindung kam nicht zustande.',
    remedy: 'Bitte nimm die Adresse genau so, wie dein Anbieter sie nennt.',
  },
  'not-s3': {
    what: 'Unter dieser Adresse antwortet kein S3-Speicher.',
    remedy: 'Bei deinem Anbieter heißt die richtige meist „Endpoint“ oder „S3-Endpunkt“.',
  },
  region: {
    what: 'Der Bucket liegt in einer anderen Region.',
    remedy: 'Bitte trage die Region und den Endpunkt ein, die dein Anbieter bei diesem Bucket nennt.',
  },
  login: {
    what: 'Der Anbieter lehnt die Zugangsdaten ab.',
    remedy: 'Bitte prüfe Access Key und Secret Key. Sind sie abgelaufen, lege beim Anbieter neue an.',
  },
  denied: {
    what: 'Diese Zugangsdaten dürfen nicht alles, was die Sicherung braucht.',
    remedy: 'Erlaube ihnen beim Anbieter, in diesem Bucket zu lesen, zu schreiben und zu löschen.',
  },
  'no-bucket': {
    what: 'Diesen Bucket gibt es dort nicht.',
    remedy: 'Bitte prüfe den Namen oder lege den Bucket zuerst bei deinem Anbieter an.',
  },
  'no-room': {
    what: 'Für die Sicherung ist kein Platz mehr.',
    remedy: 'Bitte sieh bei deinem Anbieter nach, ob ein Limit erreicht ist, und unter „Zustand“ nach dem Server.',
  },
  clock: { what: 'Die Uhr des Servers geht falsch, deshalb lehnt der Anbieter ihn ab.', remedy: `${FORWARD}.` },
  'no-repository': {
    what: 'Die bisherigen Sicherungen sind im Speicher nicht mehr zu finden.',
    remedy: 'Wurden sie gelöscht, kannst du unter „Sicherung“ neu beginnen. Sonst frag, wer deinen Server betreut.',
  },
  'needs-key': {
    what: 'In diesem Bucket liegt schon eine Sicherung.',
    remedy: 'Gib den Schlüssel von ihrem Notfallblatt ein oder nimm einen anderen Bucket. Wir haben nichts verändert.',
  },
  'wrong-key': {
    what: 'Der Schlüssel passt nicht zu der Sicherung, die dort liegt.',
    remedy: 'Bitte gib bei den Zugangsdaten den Schlüssel von deinem neuesten Notfallblatt ein.',
  },
  locked: {
    what: 'An der Sicherung wird gerade gearbeitet.',
    remedy: 'Bitte versuch es später noch einmal. Nach einem Absturz ist sie in 30 Minuten wieder frei.',
  },
  'other-academy': {
    what: 'In diesem Speicher liegen Sicherungen einer anderen Academy. Damit sie nicht verloren gehen, sichern wir nicht.',
    remedy: 'Willst du sie zurückholen, gib das Notfallblatt der Person, die deinen Server betreut.',
  },
  damaged: { what: 'Die Sicherung hat ihre Prüfung nicht bestanden.', remedy: `${FORWARD}.` },
  'database-damaged': { what: 'Die Datenbank deiner Academy ist beschädigt.', remedy: `${FORWARD}.` },
  'files-missing': {
    what: 'Bei der letzten Sicherung fehlten Dateien. Alles andere ist gesichert, und ältere Sicherungen bleiben erhalten.',
    remedy:
      'Was noch fehlt, steht unter „Sicherung“ und „Zustand“ mit seinem Titel. Fehlt nichts mehr, gelingt die nächste Sicherung wieder.',
  },
  'files-unreadable': { what: 'Eine Datei auf dem Server ließ sich nicht lesen.', remedy: `${FORWARD}.` },
  'disk-full': {
    what: 'Die Festplatte des Servers ist zu voll, um die Sicherung vorzubereiten.',
    remedy: 'Lösche alte Aufzeichnungen oder lass die Festplatte vergrößern.',
  },
  other: { what: 'Etwas Unerwartetes ist schiefgegangen.', remedy: `${FORWARD}.` },
};

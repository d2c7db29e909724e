import { placeholdersIn } from './placeholders';

export interface MailText {
  subject: string;
  /** An empty line starts a paragraph. The greeting, the button and the small print are added. */
  text: string;
}

/**
 * The placeholders that every mail may use, besides its own. The names are those of the customer whom the mail is to or
 * about.
 */
export const commonPlaceholders = ['vorname', 'nachname', 'academy'];

export const commonValues = (person: { firstname: string; lastname: string } | undefined, academy: string) => ({
  vorname: person?.firstname ?? '',
  nachname: person?.lastname ?? '',
  academy,
});

export const mailTexts = {
  invitation: {
    subject: '{academy}: Herzlich willkommen!',
    text: 'schön, dass du dabei bist! Dein Zugang ist eingerichtet. Wähle jetzt dein Passwort, dann kann es losgehen.\n\nDu meldest dich danach mit deiner E-Mail-Adresse oder dem Benutzernamen „{benutzername}“ an.',
  },
  signup: {
    subject: 'Bitte bestätige deine Anmeldung: {angebot}',
    text: 'schön, dass du bei „{angebot}“ dabei sein möchtest! Bestätige noch kurz deine Anmeldung, dann geht es los.',
  },
  reset: {
    subject: '{academy}: Wähle dein neues Passwort',
    text: 'du hast dein Passwort vergessen? Kein Problem: Über diesen Link wählst du ein neues.',
  },
  loginLink: {
    subject: '{academy}: Dein Link zum Anmelden',
    text: 'hier ist dein Link. Damit meldest du dich ganz ohne Passwort an.',
  },
  addressChanged: {
    subject: 'Deine E-Mail-Adresse wurde geändert',
    text: 'in deinem Profil ({academy}) steht jetzt die E-Mail-Adresse {adresse}.\n\nWenn du das nicht selbst warst, melde dich bitte gleich bei uns.',
  },
  loginChanged: {
    subject: 'Deine Anmeldedaten wurden geändert',
    text: 'an deinem Konto hat sich etwas geändert: {änderung}\n\nWenn du davon nichts weißt, ändere bitte gleich dein Passwort und melde dich bei uns.',
  },
  reply: {
    subject: 'Antwort auf deine Anfrage: {thema}',
    text: 'danke für deine Nachricht. Hier ist unsere Antwort:',
  },
  threadReply: {
    subject: '{coach} hat dir geantwortet',
    text: 'danke für dein Vertrauen. Zu dem, was du geteilt hast, wartet in der Academy eine Antwort auf dich.',
  },
  upgradeAccepted: {
    subject: 'Dein neues Paket: {paket}',
    text: 'dein Paket ist jetzt {paket}. Dein Fortschritt bleibt dir erhalten, und deine Laufzeit geht bis zum {ende}.',
  },
  purchaseApplied: {
    subject: 'Dein Zugang zu {paket}',
    text: 'danke für deinen Kauf! Dein Paket ist {paket}, und deine Laufzeit geht bis zum {ende}. Dein Fortschritt bleibt dir erhalten.',
  },
  accessAdded: {
    subject: 'Neu für dich: {paket}',
    text: 'dein Zugang zu {paket} ist eingerichtet. {laufzeit}\n\nDu meldest dich an wie bisher.',
  },
  upgradeHeld: {
    subject: 'Eine Rate für {paket} ist noch offen',
    text: 'für {paket} ist eine Rate nicht eingegangen. Bis sie bezahlt ist, nutzt du {bisher}. Danach geht es dort weiter, wo du warst.\n\nWenn du Fragen dazu hast, antworte einfach auf diese E-Mail.',
  },
  upgradeDeclined: {
    subject: 'Deine Anfrage zu {paket}',
    text: 'danke für dein Interesse an {paket}. Für den Moment bleibt es bei deinem bisherigen Paket. Wenn du Fragen dazu hast, antworte einfach auf diese E-Mail.',
  },
  callReminder: {
    subject: 'Unser Gruppencall beginnt um {uhrzeit} Uhr',
    text: 'unser nächster Gruppencall ist am {tag}, um {uhrzeit} Uhr (Berliner Zeit). Schön, wenn du dabei bist!',
  },
  inactivityReminder: {
    subject: 'Dein Weg wartet auf dich',
    text: 'du warst eine Weile nicht mehr bei uns. Das ist in Ordnung: Dein Platz ist noch da.\n\nVielleicht ist heute ein guter Tag für einen kleinen Schritt?',
  },
  termEndReminder: {
    subject: 'Deine Laufzeit endet am {ende}',
    text: 'deine Zeit mit {paket} geht am {ende} zu Ende. Nutze die letzten Tage für das, was dir noch wichtig ist.\n\nWenn du mehr Zeit brauchst, schreib uns einfach.',
  },
  moduleOpened: {
    subject: '{modul} ist jetzt für dich offen',
    text: 'es geht weiter: {modul} ist jetzt für dich offen.\n\nNimm dir Zeit dafür, wann immer es für dich passt.',
  },
  callMoved: {
    subject: 'Neuer Termin für den Gruppencall: {neu}',
    text: 'der Gruppencall, der für {bisher} geplant war, hat einen neuen Termin:\n\n{neu} (Berliner Zeit)',
  },
  callCancelled: {
    subject: 'Kein Gruppencall am {tag}',
    text: 'leider fällt der Gruppencall am {tag} aus. Wir sehen uns wieder am {nächster} (Berliner Zeit).',
  },
  callRestored: {
    subject: 'Der Gruppencall findet statt: {tag}',
    text: 'der Gruppencall findet nun doch wie gewohnt statt: am {tag}, um {uhrzeit} Uhr (Berliner Zeit).',
  },
  callRuleChanged: {
    subject: 'Unser Gruppencall hat einen neuen Wochentermin',
    text: 'wir treffen uns künftig jeden {regel} (Berliner Zeit). Der nächste Call ist am {nächster}.',
  },
  eventReminder: {
    subject: '„{titel}“ beginnt um {uhrzeit} Uhr',
    text: '„{titel}“ ist am {tag}, um {uhrzeit} Uhr (Berliner Zeit). Schön, wenn du dabei bist!',
  },
  eventPlanned: {
    subject: 'Für deinen Kalender: {titel}',
    text: 'wir treffen uns zu „{titel}“:\n\n{termin} (Berliner Zeit)\n\nAlles Weitere findest du in der Academy unter „Termine“.',
  },
  eventMoved: {
    subject: 'Neuer Termin für „{titel}“: {neu}',
    text: '„{titel}“ war für {bisher} geplant und hat einen neuen Termin:\n\n{neu} (Berliner Zeit)',
  },
  eventCancelled: { subject: '„{titel}“ fällt am {tag} aus', text: 'leider fällt „{titel}“ am {tag} aus.' },
  eventRestored: {
    subject: '„{titel}“ findet statt: {tag}',
    text: '„{titel}“ findet nun doch wie geplant statt: am {tag}, um {uhrzeit} Uhr (Berliner Zeit).',
  },
  eventDeleted: {
    subject: '„{titel}“ entfällt',
    text: 'leider entfällt „{titel}“. Wenn du es in deinen Kalender eingetragen hast, kannst du es dort löschen.',
  },
  bookingConfirmed: {
    subject: 'Dein 1:1-Call: {termin}',
    text: 'dein 1:1-Call mit {coach} steht fest:\n\n{termin}\n\nSchön, dass du dir die Zeit nimmst!',
  },
  bookingMoved: {
    subject: 'Neuer Termin für deinen 1:1-Call: {termin}',
    text: 'dein 1:1-Call mit {coach} hat einen neuen Termin:\n\n{termin}\n\nBisher war er am {bisher}.',
  },
  bookingCancelled: {
    subject: 'Du hast deinen 1:1-Call abgesagt',
    text: 'dein 1:1-Call am {termin} ist abgesagt. Du kannst einen neuen Termin wählen, wenn es für dich passt.',
  },
  bookingCalledOff: {
    subject: 'Dein 1:1-Call muss leider ausfallen',
    text: 'dein 1:1-Call mit {coach} am {termin} kann leider nicht stattfinden. Er wird dir natürlich nicht angerechnet.',
  },
  bookingReminder: {
    subject: 'Erinnerung an deinen 1:1-Call: {termin}',
    text: 'bald ist es so weit: Dein 1:1-Call mit {coach} ist am {termin}.\n\nSuch dir dafür einen ruhigen Ort.',
  },
  bookingNotice: {
    subject: '1:1-Call mit {vorname} {nachname}: {termin}',
    text: 'Für {vorname} {nachname} ist ein 1:1-Call gebucht:\n\n{termin}',
  },
  bookingMovedNotice: {
    subject: 'Verschoben: 1:1-Call mit {vorname} {nachname}',
    text: 'Der 1:1-Call mit {vorname} {nachname} hat einen neuen Termin:\n\n{termin}\n\nBisher war er am {bisher}.',
  },
  bookingCancelledNotice: {
    subject: 'Abgesagt: 1:1-Call mit {vorname} {nachname}',
    text: 'Der 1:1-Call mit {vorname} {nachname} am {termin} ist abgesagt.',
  },
  bookingReminderNotice: {
    subject: 'Erinnerung: 1:1-Call mit {vorname} {nachname}',
    text: 'Dein 1:1-Call mit {vorname} {nachname} ist am {termin}.',
  },
  supportRequest: { subject: 'Support-Anfrage: {thema}', text: '{vorname} {nachname} hat dir geschrieben:' },
  requestMessage: { subject: 'Neue Nachricht: {thema}', text: '{vorname} {nachname} hat dir noch einmal geschrieben:' },
  threadWaiting: {
    subject: '{vorname} {nachname} hat etwas mit dir geteilt',
    text: '{vorname} {nachname} hat eine Antwort aus dem Workbook mit dir geteilt oder dir dazu geschrieben. Du findest alles unter „Anfragen“.',
  },
  upgradeRequest: {
    subject: 'Anfrage zum Paketwechsel: {vorname} {nachname}',
    text: '{vorname} {nachname} möchte von {bisher} zu {paket} wechseln.',
  },
  topic: {
    subject: 'Themenwunsch für {tag}',
    text: '{vorname} {nachname} wünscht sich für den Gruppencall am {tag} dieses Thema:',
  },
  finished: {
    subject: '{vorname} {nachname} hat „{programm}“ abgeschlossen',
    text: '{vorname} {nachname} hat alle Lektionen von {paket} abgeschlossen. Vielleicht magst du persönlich gratulieren?',
  },
  quotingNarrowed: {
    subject: 'Erlaubnis zum Zitieren geändert: {vorname} {nachname}',
    text: '{vorname} {nachname} hat die Erlaubnis, aus der Rückmeldung zu „{programm}“ zu zitieren, eingeschränkt oder zurückgenommen. Jetzt gilt: {erlaubnis}.\n\nWenn du schon daraus zitierst, passe das bitte an oder entferne es.',
  },
  purchaseNotice: { subject: 'Verkauf: {meldung}', text: 'Dein Zahlungsanbieter meldet: {meldung}.\n\n{folge}' },
} satisfies Record<string, MailText>;

export type MailName = keyof typeof mailTexts;

export const placeholdersOfMail = (name: MailName): string[] => [
  ...new Set([...commonPlaceholders, ...placeholdersIn(mailTexts[name].subject + mailTexts[name].text)]),
];

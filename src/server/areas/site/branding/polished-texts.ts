import type { TextName } from '../../../../common/texts';

/**
 * What the coach's switch puts in place of the specification's rough texts. They stay on the server, so they cost a
 * page no JavaScript. A menu item that other texts or mails point to keeps its name.
 */
export const polishedTexts: Partial<Record<TextName, string>> = {
  wrongPassword: 'Das Passwort stimmt nicht. Bitte versuch es noch einmal.',
  play: 'Ansehen',
  largestPackage: 'Du hast schon unser größtes Paket.',
  courseProgress: 'Dein Fortschritt',
  videoMaterials: 'Kurs',
  logout: 'Abmelden',
  myInformation: 'Meine Angaben',

  loggedIn: 'Du bist angemeldet',
  videoCompleted: 'Du hast das Video abgeschlossen',
  profileUpdated: 'Dein Profil ist gespeichert',
  confirmPasswordChange: 'Ja, ich möchte mein Passwort ändern',
  passwordChanged: 'Dein neues Passwort ist gespeichert',
  upgradeRequested: 'Danke! Deine Anfrage zum Paketwechsel ist angekommen.',
  supportSent: 'Danke! Deine Nachricht ist angekommen.',

  // With "Diskrete Anmeldung", the next two also answer a wrong password and an unknown address.
  unknownUser: 'Mit diesen Angaben klappt die Anmeldung nicht. Bitte prüfe Benutzername und Passwort.',
  resetMailSent: 'Schau in dein Postfach, um ein neues Passwort zu wählen',
  unknownEmail: 'Diese E-Mail-Adresse kennen wir nicht. Hast du vielleicht eine andere verwendet?',
  resetFailed: 'Dieser Link gilt nicht mehr. Bitte fordere einen neuen an.',
  wrongActivePassword: 'Dein aktuelles Passwort stimmt nicht. Bitte versuch es noch einmal.',

  unnamedPackage: 'Ohne Namen',
  choosePackage: 'Wähle eines der Pakete aus.',
  uploadVideosFirst: 'Lade zuerst ein paar Videos hoch.',
  confirmComplete: 'Möchtest du dieses Konto (Nr. {id}) wirklich zu den abgeschlossenen Kunden verschieben?',
  confirmReactivate: 'Möchtest du dieses Konto (Nr. {id}) wirklich zu den aktiven Kunden verschieben?',
  confirmDelete: 'Möchtest du dieses Konto (Nr. {id}) wirklich löschen?',
  markedCompleted: 'Der Status ist jetzt „Abgeschlossen“',
  markedActive: 'Der Status ist jetzt „Aktiv“',
  userAdded: 'Das neue Konto ist angelegt',
  userDeleted: 'Das Konto ist gelöscht',
};

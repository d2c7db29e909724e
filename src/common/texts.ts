const askAbout = 'Möchten Sie den Benutzer mit der ID-Nummer #{id} wirklich';

/**
 * The texts that the specification quotes, to the letter. Their slips of grammar are deliberate, and the coach can
 * reword each text.
 */
export const quotedTexts = {
  welcome: 'Willkommen {vorname} {nachname}',
  logout: 'Abmeldung',
  close: 'Schließen',
  courseProgress: 'Prozent des abgeschlossenen Kurses',
  yes: 'Ja',
  no: 'Nein',
  customerRole: 'Kunde',

  dashboard: 'Dashboard',
  videoMaterials: 'Videomaterialien',
  changePackage: 'Paket ändern',
  support: 'Support',
  profile: 'Profil',
  activeCustomers: 'Aktive Kunden',
  completedCustomers: 'Abgeschlossene Kunden',
  activeModules: 'Aktive Module',
  addCustomer: 'Neuen Kunden hinzufügen',
  myInformation: 'Meine Information',
  changePassword: 'Passwort ändern',

  /** The button that plays a video, and the one with which the coach looks at her content. */
  play: 'Vorschau',
  preview: 'Vorschau',
  doneNextVideo: 'Erledigt, nächstes Video',
  unnamedPackage: 'Keine Name',
  unnamedModule: 'Modul {nummer}',
  choosePackage: 'Bitte wählen Sie links eines der Pakete aus.',
  uploadVideosFirst: 'Bitte laden Sie zuerst einige Videos hoch.',
  largestPackage:
    'Sie verwenden derzeit unser größtes verfügbares Paket, daher ist eine Änderung des Pakets nicht möglich.',

  confirmPasswordChange: 'Ich bin sicher, dass ich mein aktuelles Passwort ändern möchte',
  confirmComplete: `${askAbout} in die abgeschlossenen Benutzer verschieben?`,
  confirmReactivate: `${askAbout} zu den aktiven Benutzern verschieben?`,
  confirmDelete: `${askAbout} löschen?`,

  loggedIn: 'Du hast dich erfolgreich angemeldet',
  markedCompleted: 'Du hast den Status erfolgreich auf "Abgeschlossen" geändert',
  markedActive: 'Du hast den Status erfolgreich auf "Aktiv" geändert',
  userDeleted: 'Du hast den Benutzer erfolgreich gelöscht',
  userAdded: 'Du hast einen neuen Benutzer hinzugefügt',
  changesSaved: 'Du hast die Änderungen gespeichert',
  profileUpdated: 'Du hast erfolgreich dein Profil aktualisiert',
  passwordChanged: 'Du hast Dein Passwort erfolgreich geändert',
  videoCompleted: 'Du hast das Video erfolgreich abgeschlossen',
  upgradeRequested: 'Du hast den Antrag auf Paketänderung erfolgreich eingereicht.',
  supportSent: 'Du hast die E-Mail erfolgreich an unseren Kundensupport gesendet.',
  resetMailSent: 'Überprüfe Deine E-Mails, um Dein Passwort zu ändern',

  unknownUser: 'Der Benutzer mit dieser Benutzername und diesem Passwort existiert nicht',
  wrongPassword: 'Passwort sind falsch',
  unknownEmail: 'Deine E-Mail existiert nicht. Versuche es mit einer anderen E-Mail',
  resetFailed: 'Der Benutzer existiert nicht. Versuche es erneut',
  wrongActivePassword: 'Dein aktuelles Passwort ist falsch, versuch es bitte noch einmal',
};

export type TextName = keyof typeof quotedTexts;

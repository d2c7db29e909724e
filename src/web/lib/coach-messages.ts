import { calendarProblems, MOST_CALENDARS } from '../../common/calendar-problems';
import { lessonLimits } from '../../common/lesson-limits';
import { limits } from '../../common/limits';
import { fileFieldMessages, fileProblems } from './file-messages';

/** The messages that only an administrator can meet. */
export const coachMessages = {
  problems: {
    ...fileProblems,
    'last-administrator':
      'Mindestens ein Administrator muss bleiben, und zwar mit allen Rechten. Lege zuerst einen weiteren an.',
    'request-has-news': 'Gerade ist eine neue Nachricht dazugekommen. Bitte lies sie zuerst.',
    'too-many-saved-replies': `Mehr als ${limits.savedReplies} Vorlagen gehen nicht. Bitte lösche zuerst eine.`,
    'view-only': 'In dieser Ansicht kannst du nur schauen. Es wird nichts gespeichert, gesendet oder geändert.',
    'not-a-customer': 'Das geht nur bei Kunden, nicht bei Administratoren.',
    'has-password': 'Für dieses Konto gibt es schon ein Passwort. Die Einladung wird nicht mehr gebraucht.',
    'mail-not-configured': 'Bitte trage zuerst deinen Mailserver ein.',
    'clocks-differ':
      'Die Uhr des Servers zeigt eine andere Zeit als dein Gerät. Bitte gib das an die Person weiter, die deinen Server betreut.',
    'sheet-confirmed':
      'Dieses Notfallblatt ist schon bestätigt. Hast du es nicht, bekommst du mit „Blatt verloren?“ ein neues.',
    'still-held': 'Jemand hat oder hatte damit Zugang. Deshalb lässt es sich nicht löschen, nur archivieren.',
    'still-sold':
      'Ein Kauf oder ein Produkt deines Zahlungsanbieters gehört dazu. Deshalb lässt es sich nicht löschen, nur archivieren.',
    'still-in-use':
      'Eine Anfrage oder ein anderer Eintrag verweist darauf. Deshalb lässt es sich nicht löschen, nur archivieren.',
    'bonus-still-given':
      'Ein Bonusmodul daraus ist an andere vergeben. Deshalb lässt es sich nicht löschen, nur archivieren.',
    'last-package': 'Ein Paket muss in deiner Academy bleiben. Lege zuerst ein weiteres an.',
    'rank-decides-access':
      'Diese Pakete können die Plätze nicht tauschen: Jemand hatte schon beide oder möchte gerade wechseln, und es gilt immer das größere.',
    'mailing-gone': 'Diese E-Mail ist inzwischen rausgegangen oder verworfen worden.',
    'warning-must-go':
      'Diese E-Mail warnt vor einer geänderten Anmeldung. Solange sie wartet, lässt sie sich nicht verwerfen.',
    'import-overtaken':
      'Während des Imports haben sich Kunden oder Videos geändert. Es wurde nichts übernommen, bitte versuch es noch einmal.',
    'order-no-address':
      'Zu diesem Kauf fehlt eine gültige E-Mail-Adresse, deshalb wurde nichts freigeschaltet. Bitte trage die richtige ein.',
    'order-address-taken':
      'Diese E-Mail-Adresse steht in einem Konto, von dem wir nicht wissen, ob es zu dem Kauf gehört. Es wurde nichts freigeschaltet. Bitte trage die Adresse des richtigen Kontos ein.',
    'order-of-administrator':
      'Diese E-Mail-Adresse gehört einem Administrator, deshalb wurde nichts freigeschaltet. Bitte trage eine andere ein.',
    'nothing-to-tie':
      'Es gibt keinen von Hand eingetragenen oder importierten Zugang, der noch frei wäre und sich an diese Bestellung binden ließe.',
    'not-enrolled': 'Dieses Konto hat keinen Zugang zu diesem Programm.',
    'already-enrolled':
      'In diesem Programm läuft schon ein Zugang. Wechsle dort das Paket, verlängere ihn, oder wähle einen Start nach seinem Ende.',
    'enrolment-must-stay':
      'Dieser Zugang lässt sich nicht zurücknehmen: Er ist der einzige, oder an ihm hängt ein Kauf oder ein 1:1-Call. Du kannst ihn beenden.',
    'order-settled': 'Dieser Kauf wartet nicht mehr: Er wurde schon zugeordnet oder erstattet.',
    'own-account': 'Für dein eigenes Konto geht das in deinem Profil unter „Sicherheit“.',
  },
  fields: {
    ...fileFieldMessages,
    ...calendarProblems,
    'not-a-calendar-address': 'Bitte füge die ganze Adresse ein. Sie beginnt mit https:// oder webcal://.',
    'too-many-calendars': `Du kannst höchstens ${MOST_CALENDARS} Kalender verbinden.`,
    'text-too-long': `Ein Text darf höchstens ${lessonLimits.textLength.toLocaleString('de')} Zeichen haben. Bitte kürze oder teile ihn.`,
    'too-many-questions': `Eine Lektion kann höchstens ${lessonLimits.questions} Fragen haben. Bitte verteile sie auf mehrere.`,
    'too-many-options': `Eine Frage kann höchstens ${lessonLimits.options} Antworten zur Wahl stellen.`,
    'too-few-options': 'Eine Auswahl braucht mindestens zwei Antworten, eine Checkliste mindestens einen Punkt.',
    'same-options': 'Zwei Zeilen lauten gleich. Bitte ändere oder lösche eine.',
    'no-earlier-scale': 'Diese Skala lässt sich hier nicht wiederholen. Bitte wähle eine andere.',
    'invalid-time': 'Bitte gib eine Uhrzeit wie 19:30 ein.',
    'invalid-colour': 'Bitte gib einen Farbwert wie #A5402D ein.',
    'low-contrast': 'Diese Farbe ist zu hell. Bitte wähle einen dunkleren Ton.',
    'unknown-placeholder':
      'Ein Wort in geschweiften Klammern kennen wir hier nicht, oder es fehlt eine Klammer. Bitte prüfe die Schreibweise, etwa {vorname}.',
    'before-start': 'Der letzte Tag liegt vor dem Start.',
    'in-the-past': 'Dieser Zeitpunkt ist schon vorbei.',
    'moved-too-far': 'Bitte verschiebe den Call um weniger als eine Woche oder sag ihn ab.',
    'held-in-future': 'Ein Call, der schon stattgefunden hat, kann nicht in der Zukunft liegen.',
    'overlaps-call': 'Zu dieser Zeit gibt es schon einen anderen 1:1-Call.',
    'ends-too-early': 'Das Ende muss nach dem Beginn liegen.',
    'window-too-short': 'In diese Zeit passt kein ganzer Call.',
    'already-recorded': 'Zu dieser Zeit ist schon ein Call eingetragen.',
    'only-for-administrators': 'Eine Assistenz braucht die Rolle „Administrator“.',
    'no-videos-yet': 'In diesen Modulen gibt es noch keine Videos.',
    'not-a-signing-secret': 'Das Signatur-Geheimnis beginnt mit whsec_. Einen API-Schlüssel brauchen wir nicht.',
    'not-a-product-id': 'Bitte gib die ID ein, nicht die Internetadresse.',
    'no-audience': 'Bitte wähle aus, für wen das ist.',
    nobody: 'Hier gibt es gerade niemanden, der die E-Mail bekommen würde.',
    'invalid-link': 'Bitte gib eine Internetadresse wie https://example.org/seite ein.',
    'invalid-host': 'Bitte gib nur den Namen des Servers ein, etwa smtp.example.org.',
    'invalid-endpoint': 'Bitte gib nur den Namen des Servers ein, etwa s3.example.org, ohne den Bucket.',
    'invalid-bucket': 'Bitte gib nur den Namen des Buckets ein, etwa meine-sicherung.',
    'needs-https': 'Die Adresse muss mit https:// beginnen.',
    'own-codes-first': 'Bitte richte zuerst für dich selbst Einmalcodes ein.',
  },
};

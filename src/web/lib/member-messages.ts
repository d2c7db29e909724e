import { fileFieldMessages, fileProblems } from './file-messages';
import { JOURNAL_ENTRY_LENGTH } from '../../common/journal';
import { lessonLimits } from '../../common/lesson-limits';
import { ANSWER_LENGTH } from '../../common/answers';

/** The messages that no page before the login can show. */
export const memberMessages = {
  problems: {
    ...fileProblems,
    busy: 'Die Academy verarbeitet gerade viele Dateien auf einmal. Bitte versuch es in einer Minute noch einmal.',
    'saving-off': 'Dieses Modul lässt sich nicht speichern.',
    'video-locked': 'Das ist noch gesperrt. Schließe zuerst ab, was davor kommt.',
    'last-administrator': 'Mindestens ein Administrator muss bleiben. Lege zuerst einen weiteren an.',
    'not-a-customer': 'Das geht nur bei Kunden, nicht bei Administratoren.',
    'has-password': 'Für dieses Konto gibt es schon ein Passwort. Die Einladung wird nicht mehr gebraucht.',
    'mail-not-configured': 'Bitte trage zuerst deinen Mailserver ein.',
    'not-latest-completion': 'Zurücknehmen kannst du nur, was du zuletzt abgeschlossen hast.',
    'no-access': 'Du hast gerade keinen Zugang zu deinem Kurs und den Calls. Den Grund siehst du auf deinem Dashboard.',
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
    'answer-changed':
      'Du hast diese Antwort inzwischen auf einem anderen Gerät geändert. Bitte sieh sie dir an und versuch es dann noch einmal.',
    'question-changed': 'Diese Frage wurde gerade geändert. Bitte lies sie noch einmal und wähle dann dein Foto.',
    'sharing-off': 'In diesem Programm werden keine Antworten geteilt. Deine bleibt nur für dich.',
    'warning-must-go':
      'Diese E-Mail warnt vor einer geänderten Anmeldung. Solange sie wartet, lässt sie sich nicht verwerfen.',
    'call-over': 'Dieser Call ist schon vorbei.',
    'import-overtaken':
      'Während des Imports haben sich Kunden oder Videos geändert. Es wurde nichts übernommen, bitte versuch es noch einmal.',
    'topics-closed': 'Für diesen Call ist der Einsendeschluss vorbei. Du kannst dein Thema für den nächsten senden.',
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
    'request-settled': 'Über diese Anfrage wurde schon entschieden, oder sie wurde zurückgezogen.',
    'thread-closed': 'In diesem Gespräch kannst du gerade nicht schreiben. Dein Text bleibt als Entwurf erhalten.',
    'own-account': 'Für dein eigenes Konto geht das in deinem Profil unter „Sicherheit“.',
    'codes-must-stay': 'Für Administratoren sind Einmalcodes hier Pflicht.',
  },
  fields: {
    ...fileFieldMessages,
    'text-too-long': `Ein Text darf höchstens ${lessonLimits.textLength.toLocaleString('de')} Zeichen haben. Bitte kürze oder teile ihn.`,
    'too-many-questions': `Eine Lektion kann höchstens ${lessonLimits.questions} Fragen haben. Bitte verteile sie auf mehrere.`,
    'too-many-options': `Eine Frage kann höchstens ${lessonLimits.options} Antworten zur Wahl stellen.`,
    'too-few-options': 'Eine Auswahl braucht mindestens zwei Antworten, eine Checkliste mindestens einen Punkt.',
    'same-options': 'Zwei Zeilen lauten gleich. Bitte ändere oder lösche eine.',
    'no-earlier-scale': 'Diese Skala lässt sich hier nicht wiederholen. Bitte wähle eine andere.',
    'entry-too-long': `Ein Eintrag darf höchstens ${JOURNAL_ENTRY_LENGTH.toLocaleString('de')} Zeichen haben. Bitte teile ihn auf.`,
    'answer-too-long': `Eine Antwort darf höchstens ${ANSWER_LENGTH.toLocaleString('de')} Zeichen haben. Bitte kürze sie, damit sie gespeichert wird.`,
    'invalid-date': 'Bitte gib ein gültiges Datum ein.',
    'invalid-time': 'Bitte gib eine Uhrzeit wie 19:30 ein.',
    'invalid-colour': 'Bitte gib einen Farbwert wie #A5402D ein.',
    'low-contrast': 'Diese Farbe ist zu hell. Bitte wähle einen dunkleren Ton.',
    'unknown-placeholder':
      'Ein Wort in geschweiften Klammern kennen wir hier nicht, oder es fehlt eine Klammer. Bitte prüfe die Schreibweise, etwa {vorname}.',
    'before-start': 'Der letzte Tag liegt vor dem Start.',
    'in-the-past': 'Dieser Zeitpunkt ist schon vorbei.',
    'moved-too-far': 'Bitte verschiebe den Call um weniger als eine Woche oder sag ihn ab.',
    'held-in-future': 'Ein Call, der schon stattgefunden hat, kann nicht in der Zukunft liegen.',
    'already-recorded': 'Zu dieser Zeit ist schon ein Call eingetragen.',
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

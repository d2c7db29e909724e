import { JOURNAL_ENTRY_LENGTH } from '../../common/journal';
import { ANSWER_LENGTH } from '../../common/answers';
import { limits, sizeText } from '../../common/limits';

/** The messages that a customer can meet, but on no page before the login. */
export const memberMessages = {
  problems: {
    busy: 'Die Academy verarbeitet gerade viele Dateien auf einmal. Bitte versuch es in einer Minute noch einmal.',
    'saving-off': 'Dieses Modul lässt sich nicht speichern.',
    'video-locked': 'Das ist noch gesperrt. Schließe zuerst ab, was davor kommt.',
    'not-latest-completion': 'Zurücknehmen kannst du nur, was du zuletzt abgeschlossen hast.',
    'no-access':
      'Du hast gerade keinen Zugang zu deinem Kurs und den Calls. Den Grund siehst du auf deiner Startseite.',
    'answer-changed':
      'Du hast diese Antwort inzwischen auf einem anderen Gerät geändert. Bitte sieh sie dir an und versuch es dann noch einmal.',
    'question-changed': 'Diese Frage wurde gerade geändert. Bitte lies sie noch einmal und wähle dann dein Foto.',
    'sharing-off': 'In diesem Programm werden keine Antworten geteilt. Deine bleibt nur für dich.',
    'call-over': 'Dieser Call ist schon vorbei.',
    'topics-closed': 'Für diesen Call ist der Einsendeschluss vorbei. Du kannst dein Thema für den nächsten senden.',
    'request-settled': 'Über diese Anfrage wurde schon entschieden, oder sie wurde zurückgezogen.',
    'screenshot-gone': 'Ein Screenshot ist nicht mehr da. Bitte entferne ihn und hänge ihn noch einmal an.',
    'thread-closed': 'In diesem Gespräch kannst du gerade nicht schreiben. Dein Text bleibt als Entwurf erhalten.',
    'codes-must-stay': 'Für Administratoren sind Einmalcodes hier Pflicht.',
    'pdf-too-heavy':
      'Dieses PDF ist zu umfangreich für den Server. Es ist nichts verloren: In deinem Profil kannst du alle deine Daten herunterladen.',
  },
  fields: {
    'entry-too-long': `Ein Eintrag darf höchstens ${JOURNAL_ENTRY_LENGTH.toLocaleString('de')} Zeichen haben. Bitte teile ihn auf.`,
    'answer-too-long': `Eine Antwort darf höchstens ${ANSWER_LENGTH.toLocaleString('de')} Zeichen haben. Bitte kürze sie, damit sie gespeichert wird.`,
    'invalid-date': 'Bitte gib ein gültiges Datum ein.',
    'image-format': 'Dieses Bild können wir nicht lesen. Bitte wähle ein JPG oder PNG.',
    'image-heic': 'Das ist ein iPhone-Foto im HEIC-Format. Bitte speichere es als JPG oder PNG und wähle es erneut.',
    'image-too-large': `Das Bild ist zu groß. Erlaubt sind ${sizeText(limits.imageBytes)} und ${limits.imagePixels / 1_000_000} Megapixel.`,
    'image-too-heavy':
      'Für sein Format hat dieses Bild zu viele Pixel. Bitte speichere es als JPG oder verkleinere es.',
  },
};

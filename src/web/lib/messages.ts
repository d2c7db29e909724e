import type { FieldErrorCode } from '../../contracts/failures';
import { limits } from '../../common/limits';
import { ApiError, codeOf, type ProblemCode } from './api-error';
import type { bookingMessages } from './booking-messages';
import type { coachMessages } from './coach-messages';
import type { memberMessages } from './member-messages';
import { texts } from './texts';

type Later = typeof memberMessages & typeof coachMessages & typeof bookingMessages;

const problems = (): Record<Exclude<ProblemCode, keyof Later['problems']>, string> => ({
  'still-running': 'Dein erster Versuch läuft noch. Bitte warte einen Moment und versuch es dann noch einmal.',
  'already-done-differently':
    'Dein voriger Versuch ist doch angekommen, nur die Antwort ging verloren. Diese Fassung wurde nicht übernommen. Bitte sieh erst nach, was schon da ist, damit nichts doppelt entsteht.',
  offline: 'Keine Verbindung. Bitte prüfe deine Internetverbindung und versuch es noch einmal.',
  unavailable: 'Die Academy ist gerade nicht erreichbar. Bitte versuch es gleich noch einmal.',
  'temporarily-unavailable': 'Die Academy hat gerade eine technische Störung. Bitte versuch es gleich noch einmal.',
  'bad-request': 'Das hat nicht geklappt. Bitte lade die Seite neu und versuch es noch einmal.',
  'invalid-input': 'Bitte prüfe deine Eingaben.',
  'invalid-token': 'Dieser Link ist abgelaufen oder wurde schon benutzt.',
  'not-authorized': 'Deine Anmeldung ist abgelaufen. Bitte melde dich neu an.',
  'unknown-user': texts.unknownUser,
  'wrong-password': texts.wrongPassword,
  'unknown-email': texts.unknownEmail,
  'code-required': 'Bitte gib auch deinen Einmalcode ein.',
  'wrong-code': fieldMessages['wrong-code'],
  'codes-not-set-up': 'Bitte richte zuerst deine Einmalcodes ein.',
  'unknown-passkey': 'Diesen Passkey kennen wir nicht mehr. Bitte melde dich mit deinem Passwort an.',
  'passkey-refused': 'Mit dem Passkey hat es nicht geklappt. Bitte versuch es noch einmal.',
  'passkey-cancelled':
    'Der Vorgang wurde abgebrochen. Wenn du noch keinen Passkey hast, kannst du nach der Anmeldung im Profil einen einrichten.',
  'passkey-exists': 'Dieses Gerät hat schon einen Passkey für dein Konto.',
  forbidden: 'Dafür fehlt dir die Berechtigung.',
  'not-found': 'Das gibt es nicht mehr. Vielleicht wurde es gerade gelöscht.',
  'too-large': 'Das ist zu groß. Bitte wähle eine kleinere Datei oder kürze den Text.',
  'too-many-attempts': 'Das waren zu viele Versuche. Bitte warte eine Weile und versuch es dann noch einmal.',
  'server-error': 'Bei uns ist etwas schiefgegangen. Bitte versuch es noch einmal.',
  'disk-full': 'Auf dem Server ist nicht mehr genug Speicherplatz frei.',
});

const fieldMessages: Record<Exclude<FieldErrorCode, keyof Later['fields']>, string> = {
  required: 'Bitte fülle dieses Feld aus.',
  invalid: 'Diese Eingabe passt hier nicht. Bitte prüfe sie.',
  'too-long': 'Das ist zu lang. Bitte kürze den Text.',
  'control-characters': 'Der Text enthält unsichtbare Steuerzeichen. Bitte tippe ihn neu ein.',
  'invalid-email': 'Bitte gib eine E-Mail-Adresse wie name@example.org ein.',
  taken: 'Das gehört schon zu einem anderen Konto.',
  'password-too-short': `Das Passwort braucht mindestens ${limits.passwordMinLength} Zeichen.`,
  'password-too-long': `Das Passwort darf höchstens ${limits.passwordMaxLength} Zeichen haben.`,
  'password-too-common': 'Dieses Passwort ist zu leicht zu erraten. Bitte wähle ein anderes.',
  mismatch: 'Die beiden Passwörter stimmen nicht überein.',
  'wrong-password': 'Das ist nicht dein aktuelles Passwort.',
  'wrong-code': 'Dieser Code stimmt nicht oder wurde schon benutzt. Bitte warte auf den nächsten.',
  'wrong-recovery-code': 'Dieser Notfallcode stimmt nicht oder wurde schon benutzt. Bitte nimm einen anderen.',
  'wrong-mail-code': 'Dieser Code stimmt nicht oder ist abgelaufen. Bitte nimm den aus der neuesten E-Mail.',
  'code-mismatch': 'Dieser Code passt nicht. Bitte prüfe den Schlüssel in deiner App und die Uhrzeit deines Handys.',
  'package-unavailable': 'Dieses Paket wird gerade nicht angeboten.',
};

type Messages<Code extends string> = Partial<Record<Code, string>>;
const added: { problems: Messages<ProblemCode>; fields: Messages<FieldErrorCode> } = { problems: {}, fields: {} };

/** The texts that only members or only the coach meet come later, which keeps them out of the other pages' bundles. */
export function addMessages(more: typeof added): void {
  Object.assign(added.problems, more.problems);
  Object.assign(added.fields, more.fields);
}

export const fieldMessage = (code: FieldErrorCode): string =>
  ({ ...fieldMessages, ...added.fields })[code] ?? fieldMessages.invalid;

export function messageOf(error: unknown): string {
  const [field] = error instanceof ApiError ? Object.values(error.fields) : [];
  const messages = { ...problems(), ...added.problems };
  return field ? fieldMessage(field) : (messages[codeOf(error)] ?? messages['server-error']);
}

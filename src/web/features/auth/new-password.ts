import { limits } from '../../../contracts/limits';
import { fieldMessages } from '../../lib/messages';

export const PASSWORD_HINT = `Mindestens ${limits.passwordMinLength} Zeichen. Ein kurzer Satz ist sicher und leicht zu merken.`;

/** Says why the button is disabled, but does not scold while the repetition is still on its way. */
export function repetitionNote(password: string, repetition: string): { error?: string; hint?: string } {
  if (repetition === password) return {};
  return password.startsWith(repetition)
    ? { hint: 'Speichern kannst du, sobald beide Eingaben gleich sind.' }
    : { error: fieldMessages.mismatch };
}

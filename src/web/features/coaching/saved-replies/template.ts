import type { PersonRef } from '../../../../contracts/fields';

/** A reply to one customer, with placeholders where her names stood. */
export function withPlaceholders(reply: string, customer: Pick<PersonRef, 'firstname' | 'lastname'>): string {
  const names = { vorname: customer.firstname, nachname: customer.lastname };
  return Object.entries(names).reduce((text, [placeholder, name]) => {
    const literal = name.normalize().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    return name ? text.replace(new RegExp(`(?<![\\p{L}{])${literal}(?!\\p{L})`, 'gu'), `{${placeholder}}`) : text;
  }, reply.normalize());
}

/** Puts `addition` at the caret, and keeps it apart from a word before or after it. */
export function insertedAt(text: string, caret: number, addition: string): string {
  const [before, after] = [text.slice(0, caret), text.slice(caret)];
  return before + (/\S$/.test(before) ? ' ' : '') + addition + (/^\S/.test(after) ? ' ' : '') + after;
}

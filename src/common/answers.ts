export const ANSWER_LENGTH = 20_000;

/** Counts code points, so that an emoji is not two characters. */
export const isTooLong = (value: unknown): boolean =>
  typeof value === 'string' &&
  value.length > ANSWER_LENGTH &&
  (value.length > 2 * ANSWER_LENGTH || Array.from(value).length > ANSWER_LENGTH);

interface Valued {
  value: string | number | string[];
  photo?: object;
}

/** False for an answer that she has emptied. */
export function isAnswered({ value, photo }: Valued): boolean {
  if (photo || typeof value === 'number') return true;
  return (typeof value === 'string' ? value.trim() : value).length > 0;
}

interface Wording {
  kind: string;
  text: string;
  options?: string[];
  scale?: { steps: number; low: string; high: string };
}

/** Equal for two versions of a question exactly when an answer to one means the same under the other. */
export const wordingOf = ({ kind, text, options, scale }: Wording): string =>
  JSON.stringify([kind, text, options ?? [], scale ? [scale.steps, scale.low, scale.high] : []]);

/** An answer as plain text, such as "4 von 5". */
export function answerText({ question, value, photo }: Valued & { question: Wording }): string {
  if (photo) return 'Foto';
  if (typeof value === 'number') return `${value} von ${question.scale?.steps ?? value}`;
  return typeof value === 'string' ? value : value.join('\n');
}

/** The words for the ends of a scale, such as "1 = schwer". An end without a word is left out. */
export const scaleEnds = (scale: Wording['scale']): string[] =>
  scale ? [scale.low && `1 = ${scale.low}`, scale.high && `${scale.steps} = ${scale.high}`].filter(Boolean) : [];

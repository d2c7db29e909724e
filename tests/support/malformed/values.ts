import fc from 'fast-check';

/** `TEST_SEED` and `TEST_RUNS`, a factor, look further than the suite does. */
export const SEED = Number(process.env.TEST_SEED ?? 20270309);
export const runs = (usual: number) => Math.ceil(usual * Number(process.env.TEST_RUNS ?? 1));

// prettier-ignore
const ODD_TEXTS = [
  '', ' ', '\0', 'a\0b', '\ud800', 'a\udc00', '\n', '\r\n', '\t', '\u2028', '\ufeff', '\u202e', '\ufffd', '\u0301', '😀',
  'İ', 'ß', '\ufdfa', '__proto__', 'constructor', 'toString', '.', '..', '../..', '/', '\\', '%', '%00', '_', '"', "'",
  ',', ';', '=', '<', '>', '&', '$&', '{', '{constructor}', '&#0;', '&#xd800;', '&#99999999999;', '-', '0', '-1', '1.5',
  '1e999', 'NaN', '2147483648', '99999999999999999999999', '0000-01-01', '9999-12-31', '2027-02-30', '24:00',
];
export const oddText = fc.constantFrom(...ODD_TEXTS);

/** The text with a few pieces put in, replaced or cut out. */
export function mutated(text: string): fc.Arbitrary<string> {
  const edit = fc.tuple(
    fc.noBias(fc.nat(text.length)),
    fc.constantFrom(0, 0, 1, 2, 5, text.length),
    fc.oneof(oddText, oddText, fc.constantFrom('', ...text)),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((now, [at, cut, piece]) => now.slice(0, at) + piece + now.slice(at + cut), text));
}

export function mutatedBytes(bytes: Uint8Array): fc.Arbitrary<Buffer> {
  const place = fc.noBias(fc.nat(bytes.length - 1));
  const changes = fc.array(fc.tuple(place, fc.oneof(fc.nat(255), fc.constantFrom(0, 255))), { minLength: 1 });
  return fc.oneof(
    place.map((end) => Buffer.from(bytes.subarray(0, end))),
    changes.map((all) => {
      const copy = Buffer.from(bytes);
      for (const [at, value] of all) copy[at] = value;
      return copy;
    }),
  );
}

/** JSON that `JSON.stringify` cannot write. */
class Verbatim {
  constructor(readonly json: string) {}
}

export function toJson(value): string {
  if (value instanceof Verbatim) return value.json;
  if (Array.isArray(value)) return `[${value.map(toJson).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const present = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{${present.map(([name, each]) => `${JSON.stringify(name)}:${toJson(each)}`).join()}}`;
}

const DEPTH = 10_000;
const ODD_NUMBERS = [0, -1, 0.5, 1e-320, 999, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 1 - 2 ** 53, 1e308];
const ODD_JSON = [
  '1e999',
  '-0',
  '{"__proto__":{"type":"administrator"}}',
  '{"constructor":{"prototype":{}}}',
  '{"toString":1,"valueOf":1,"length":1e9}',
  '['.repeat(DEPTH) + ']'.repeat(DEPTH),
  `${'{"a":'.repeat(DEPTH)}1${'}'.repeat(DEPTH)}`,
].map((json) => new Verbatim(json));

export const oddValue = fc.constantFrom<unknown>(undefined, null, true, [], [null], {}, '', 'a', 1, ...ODD_JSON);

/** Mostly of the same type, since another one seldom gets past the validation. */
function inPlaceOf(value): fc.Arbitrary<unknown> {
  if (typeof value === 'number') return fc.oneof(fc.constantFrom(...ODD_NUMBERS), fc.nat(40), oddValue);
  if (typeof value !== 'string') return oddValue;
  const long = fc
    .tuple(fc.constantFrom('x', '\ufdfa', '😀', 'a ', '9'), fc.constantFrom(100, 200, 2000, 10_000))
    .map(([piece, count]) => piece.repeat(count));
  return fc.oneof(mutated(value), mutated(value), oddText, long, oddValue);
}

/** The value with one of its fields, at any depth, changed, left out, added or repeated. */
export function withOneChange(value): fc.Arbitrary<any> {
  if (typeof value !== 'object' || value === null) return inPlaceOf(value);
  const isList = Array.isArray(value);
  const put = (key, each) => (isList ? value.with(Number(key), each) : { ...value, [key]: each });
  const inside = Object.keys(value).map((key) => ({
    weight: 6,
    arbitrary: fc.constant(key).chain(() => withOneChange(value[key]).map((each) => put(key, each))),
  }));
  const grown = isList
    ? fc.constantFrom(2, 200).map((times) => Array(times).fill(value).flat())
    : oddText.map((key) => put(key, {}));
  return fc.oneof(...inside, grown, oddValue);
}

// prettier-ignore
const USUAL_TEXTS = [
  'Anna', 'Schön, dass du da bist', 'anna@example.org', 'neu@example.org', '2027-03-12', '2027-03-16', '2027-06-01', '2000-01-01',
  '2099-12-31', '19:30', '02:30', '#225544',
];

function validText(schema): fc.Arbitrary<string> {
  const { minLength = 0, maxLength = Infinity } = schema;
  const patterns = [schema, ...(schema.allOf ?? [])].flatMap(({ pattern }) => (pattern ? RegExp(pattern, 'u') : []));
  const fitting = USUAL_TEXTS.filter(
    (text) => text.length >= minLength && text.length <= maxLength && patterns.every((pattern) => pattern.test(text)),
  );
  if (fitting.length > 0) return fc.constantFrom(...fitting);
  try {
    return fc.stringMatching(patterns[0]);
  } catch {
    // There is no pattern, or one that fast-check cannot follow.
    return fc.constant('1'.repeat(minLength));
  }
}

/** What a JSON schema allows. `known` has the values that no schema can tell, by the name of their field. */
export function validFor(schema, known: (field: string) => unknown[] | undefined, field = ''): fc.Arbitrary<any> {
  const choices = schema.enum ?? ('const' in schema ? [schema.const] : schema.type === 'string' && known(field));
  if (choices) return fc.constantFrom(...choices);
  const kinds = schema.anyOf ?? schema.oneOf;
  if (kinds) return fc.oneof(...kinds.map((kind) => validFor(kind, known, field)));

  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([name, each]) => [name, validFor(each, known, name)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    case 'array': {
      const minLength = schema.minItems ?? 0;
      return fc.array(validFor(schema.items ?? {}, known, field), { minLength, maxLength: minLength + 2 });
    }
    case 'integer':
    case 'number': {
      // Small numbers are the ids of things that exist.
      const least = Math.max(0, schema.minimum ?? (schema.exclusiveMinimum ?? 0) + 1);
      return fc.constantFrom(least, least + 1, least + 2, schema.maximum ?? least);
    }
    case 'string':
      return validText(schema);
    case 'boolean':
      return fc.boolean();
    default:
      return fc.constant(null);
  }
}

/** Each way to repeat one short piece of the text up to `length`, with or without what follows the piece. */
export function stretched(text: string, length: number): (() => string)[] {
  return text.split('').flatMap((sign, at) => {
    const isInsideWord = /^\w{3}$/.test(text.slice(at - 1, at + 2));
    const pieces = isInsideWord ? [] : [...new Set([sign, text.slice(at, at + 2), ' '])];
    return pieces.flatMap((piece) =>
      [text.slice(at), '!'].map(
        (end) => () => text.slice(0, at) + piece.repeat(Math.max(1, (length - text.length) / piece.length)) + end,
      ),
    );
  });
}

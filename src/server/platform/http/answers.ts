import fastJson, { type Schema } from 'fast-json-stringify';
import * as z from 'zod/mini';
import { isWrittenSeparately, type Call } from '../../../contracts/contract';
import { memoizePerObject } from '../memoize';
import { pace } from '../pace';

// An answer is put together from pieces of bytes, cut at the schemas that a contract marks `writtenSeparately`.
// A shared piece is encoded only once, and a long list never becomes one huge string for the garbage collector.

/** Passes a value's JSON to `emit`, in one piece or in several. */
type Writer = (value: never, emit: (piece: Buffer) => void) => void;

const bytes = (text: string) => Buffer.from(text);
const [OPEN, COMMA, CLOSE, END_OBJECT, SUCCESS] = [bytes('['), bytes(','), bytes(']'), bytes('}'), bytes(',true]')];

/**
 * fast-json-stringify picks a branch of `anyOf` by validating the value, so an undeclared field would fit none and fail
 * the call. With `nullable` it drops that field, as everywhere else.
 */
function withoutChoiceOfNull(_: string, part: z.core.JSONSchema.JSONSchema | null): unknown {
  const [inner, other, ...more] = Array.isArray(part?.anyOf) ? part.anyOf : [];
  const isNullable = other?.type === 'null' && more.length === 0;
  return isNullable && (inner?.type === 'object' || inner?.type === 'array') ? { ...inner, nullable: true } : part;
}

/** Uses draft 7, because fast-json-stringify ignores the `prefixItems` with which later drafts describe a tuple. */
function compile(schema: z.core.$ZodType): (value: unknown) => string {
  const described = JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7' }), withoutChoiceOfNull);
  return fastJson(JSON.parse(described) as Schema);
}

/** One writer per marked schema, so that all calls share the bytes of its frozen values. */
const separateWriter = memoizePerObject((schema: z.core.$ZodType): Writer => {
  const stringify = compile(schema);
  // `Buffer.from(text)` would take a slice of Node's shared pool, and a kept slice keeps the whole pool alive.
  const keptBytesOf = memoizePerObject((value: object) =>
    Buffer.from(new TextEncoder().encode(stringify(value)).buffer),
  );
  return (value: object, emit) => emit(Object.isFrozen(value) ? keptBytesOf(value) : bytes(stringify(value)));
});

/** Freezes the values and writes their JSON with pauses, so that an answer of many megabytes is later only joined. */
export async function writeAhead(schema: z.core.$ZodType, values: object[]): Promise<void> {
  for (const value of values) {
    await pace();
    separateWriter(schema)(Object.freeze(value) as never, () => undefined);
  }
}

function hasSeparatePart(schema: z.core.$ZodType): boolean {
  if (isWrittenSeparately(schema)) return true;
  if (schema instanceof z.ZodMiniOptional) return hasSeparatePart(schema.def.innerType);
  if (schema instanceof z.ZodMiniArray) return hasSeparatePart(schema.def.element);
  return schema instanceof z.ZodMiniObject && Object.values<z.core.$ZodType>(schema.shape).some(hasSeparatePart);
}

function listWriter(writeItem: Writer): Writer {
  return (items: never[], emit) => {
    emit(OPEN);
    items.forEach((item, index) => {
      if (index > 0) emit(COMMA);
      writeItem(item, emit);
    });
    emit(CLOSE);
  };
}

const withoutOptional = (schema: z.core.$ZodType): z.core.$ZodType =>
  schema instanceof z.ZodMiniOptional ? schema.def.innerType : schema;

/** Writes the ordinary fields in one piece, and then each field that has a separate part. */
function objectWriter({ shape }: z.ZodMiniObject): Writer {
  const fields = Object.entries<z.core.$ZodType>(shape);
  const stringifyRest = compile(z.object(Object.fromEntries(fields.filter(([, field]) => !hasSeparatePart(field)))));
  const separateFields = fields
    .filter(([, field]) => hasSeparatePart(field))
    .map(([name, field]) => ({ name, key: bytes(`"${name}":`), write: writerOf(withoutOptional(field)) }));
  return (value: Record<string, unknown>, emit) => {
    const opening = stringifyRest(value).slice(0, -1);
    emit(bytes(opening));
    let isFirst = opening === '{';
    for (const { name, key, write } of separateFields) {
      if (value[name] === undefined) continue;
      if (!isFirst) emit(COMMA);
      isFirst = false;
      emit(key);
      write(value[name] as never, emit);
    }
    emit(END_OBJECT);
  };
}

/** Our own writers cover only the lists and objects around a marked schema. The library writes everything else. */
function writerOf(schema: z.core.$ZodType): Writer {
  if (isWrittenSeparately(schema)) return separateWriter(schema);
  if (hasSeparatePart(schema))
    return schema instanceof z.ZodMiniArray
      ? listWriter(writerOf(schema.def.element))
      : objectWriter(schema as z.ZodMiniObject);
  const stringify = compile(schema);
  return (value, emit) => emit(bytes(stringify(value)));
}

/** Writes a call's answer in its envelope. A field that the contract does not declare is left out. */
export function answerWriter(call: Call): (output: unknown) => Buffer {
  // Compiled on first use, since most calls are rare and each compiled writer costs memory.
  let write: Writer | undefined;
  return (output) => {
    const pieces: Buffer[] = [OPEN];
    (write ??= writerOf(call.output))((output ?? null) as never, (piece) => pieces.push(piece));
    return Buffer.concat([...pieces, SUCCESS]);
  };
}

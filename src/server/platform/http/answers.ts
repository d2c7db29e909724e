import fastJson, { type Schema } from 'fast-json-stringify';
import * as z from 'zod/mini';
import { courseModule } from '../../../contracts/catalog';
import type { Call } from '../../../contracts/contract';
import { rememberingEach } from '../../../contracts/remembering';

type Write = (value: never) => string;

/** It must be draft 7, because the library ignores the `prefixItems` with which later drafts write a tuple. */
const compile = (schema: z.core.$ZodType): ((value: unknown) => string) =>
  fastJson(z.toJSONSchema(schema, { target: 'draft-7' }) as Schema);

let writeModule: Write | undefined;

/** Modules are most of a session, and many customers see the same ones. A frozen one is written once. */
function moduleWriter(): Write {
  const write = compile(courseModule);
  // The detour makes one flat string of the library's many small ones, which every answer would have to walk again.
  const writeOnce = rememberingEach((module: object) => Buffer.from(write(module)).toString());
  return (module: object) => (Object.isFrozen(module) ? writeOnce(module) : write(module));
}

function holdsModules(schema: z.core.$ZodType): boolean {
  if (schema === courseModule) return true;
  if (schema instanceof z.ZodMiniArray) return holdsModules(schema.def.element);
  return schema instanceof z.ZodMiniObject && Object.values<z.core.$ZodType>(schema.shape).some(holdsModules);
}

/** Only the way down to the modules is written here, and all else by the library. */
function writerOf(schema: z.core.$ZodType): Write {
  if (schema === courseModule) return (writeModule ??= moduleWriter());
  if (!holdsModules(schema)) return compile(schema);
  if (schema instanceof z.ZodMiniArray) {
    const write = writerOf(schema.def.element);
    return (items: never[]) => `[${items.map(write).join()}]`;
  }
  const fields = Object.entries<z.core.$ZodType>((schema as z.ZodMiniObject).shape);
  const writeRest = compile(z.object(Object.fromEntries(fields.filter(([, field]) => !holdsModules(field)))));
  const own = fields
    .filter(([, field]) => holdsModules(field))
    .map(([name, field]) => ({ name, write: writerOf(field) }));
  return (value: Record<string, never>) => {
    let text = writeRest(value).slice(0, -1);
    for (const { name, write } of own) text += `${text === '{' ? '' : ','}"${name}":${write(value[name] as never)}`;
    return `${text}}`;
  };
}

/** Writes a call's answer in its envelope: what the contract does not declare never leaves the server. */
export function answerWriter(call: Call): (output: unknown) => string {
  // Compiled on first use, since most calls are rare and each costs memory.
  let write: Write | undefined;
  return (output) => `[${(write ??= writerOf(call.output))((output ?? null) as never)},true]`;
}

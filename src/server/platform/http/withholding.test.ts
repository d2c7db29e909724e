import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { coachOnly } from '../../../contracts/coach-only';
import { defineCall } from '../../../contracts/contract';
import { forAssistant } from './withholding';

function call(schemas: { input?: z.ZodMiniType; output: z.ZodMiniType }, output: unknown, input?: unknown) {
  const contract = defineCall({ method: 'POST', path: 'x', access: 'admin', summary: '', ...schemas });
  return forAssistant({ contract, handle: async () => output }).handle({ input } as never);
}

test('marked fields and items are kept from her at any depth, and the original stays whole', async () => {
  const text = z.string();
  const entry = z.discriminatedUnion('kind', [
    coachOnly(z.object({ kind: z.literal('note'), text })),
    z.object({ kind: z.literal('call'), topic: z.optional(coachOnly(text)), at: text }),
  ]);
  const person = z.object({ name: text, price: coachOnly(text, ''), entries: z.array(entry) });
  const entries = [
    { kind: 'note', text: 'a' },
    { kind: 'call', topic: 'b', at: 'Freitag' },
  ];
  const people = { 1: { name: 'Anna', price: '9', entries }, 2: null };
  const copy = structuredClone(people);
  expect(await call({ output: z.record(text, z.nullable(person)) }, people)).toEqual({
    1: { name: 'Anna', price: '', entries: [{ kind: 'call', at: 'Freitag' }] },
    2: null,
  });
  expect(people).toEqual(copy);
});

test('a marked field of the input refuses her, even if it is false', async () => {
  const schemas = { input: z.partial(z.object({ city: z.string(), open: coachOnly(z.boolean()) })), output: z.null() };
  expect(await call(schemas, null, { city: 'Kiel' })).toBeNull();
  await expect(call(schemas, null, { open: false })).rejects.toThrow('forbidden');
});

test('a mark in a kind of schema that the filter does not know fails the call', async () => {
  await expect(call({ output: z.tuple([coachOnly(z.string())]) }, ['a'])).rejects.toThrow('tuple');
});

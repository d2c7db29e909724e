import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { defineCall, writtenSeparately } from '../../../contracts/contract';
import { answerWriter } from './answers';

const item = writtenSeparately(z.object({ name: z.string() }));
const output = z.object({ title: z.optional(z.string()), first: item, box: z.object({ items: z.array(item) }) });
const write = answerWriter(defineCall({ method: 'GET', path: 'items', access: 'public', summary: '', output }));

test('undeclared fields are dropped in and around the parts that are written separately', () => {
  const secret = 'geheim';
  const shared = Object.freeze({ name: 'Größe', secret });
  const answer = { title: 'Liste', secret, first: shared, box: { secret, items: [{ name: '"', secret }, shared] } };
  expect(JSON.parse(write(answer).toString())).toEqual([
    { title: 'Liste', first: { name: 'Größe' }, box: { items: [{ name: '"' }, { name: 'Größe' }] } },
    true,
  ]);
});

test('a value that is not frozen is written afresh each time', () => {
  const first = { name: 'alt' };
  write({ first, box: { items: [] } });
  first.name = 'neu';
  expect(write({ first, box: { items: [] } }).toString()).toBe('[{"first":{"name":"neu"},"box":{"items":[]}},true]');
});

test('undeclared fields are also dropped from what may be null', () => {
  const named = z.object({ name: z.string() });
  const nested = z.nullable(z.object({ one: z.nullable(named), all: z.nullable(z.array(named)) }));
  const writeNested = answerWriter(
    defineCall({ method: 'GET', path: 'items', access: 'public', summary: '', output: nested }),
  );
  const written = (value: unknown): unknown => JSON.parse(writeNested(value).toString());
  const [value, shown] = [{ name: 'Mut', secret: 'geheim' }, { name: 'Mut' }];
  expect(written({ one: value, all: [value], secret: 'geheim' })).toEqual([{ one: shown, all: [shown] }, true]);
  expect(written({ one: null, all: null })).toEqual([{ one: null, all: null }, true]);
  expect(written(null)).toEqual([null, true]);
});

import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import {
  accessBreaks,
  callBreaks,
  commandBreaks,
  nameBreaks,
  variableBreaks,
} from '../support/releases/interface-breaks';

const json = (schema: z.ZodType, io) => ({
  content: { 'application/json': { schema: z.toJSONSchema(schema, { io }) } },
});

/** An OpenAPI document with one call. */
function documentOf({ path = '/notes/{id}', input, answer = z.null(), codes = ['not-found'], ...operation }: any) {
  const post = {
    summary: 'A sample call',
    security: [{ bearer: [] }, { cookie: [] }],
    parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }],
    requestBody: input && json(input, 'input'),
    responses: { 200: json(z.tuple([answer]), 'output'), default: { $ref: '#/components/responses/failure' } },
    ...operation,
  };
  return { paths: { [path]: { post } }, components: { responses: { failure: json(z.enum(codes), 'output') } } };
}

const breaksOf = (old, now) =>
  callBreaks(documentOf(old), documentOf(now)).map((text) => text.replace(/^POST \/notes\/\{id\}:? /, ''));

const [text, number, ab] = [z.string(), z.number(), z.enum(['a', 'b'])];

describe('an answer', () => {
  test.each([
    ['loses a field', { a: text, b: text }, { a: text }, '.b is gone'],
    ['loses an optional field', { a: text.optional() }, {}, '.a is gone'],
    ['makes a field optional', { a: text }, { a: text.optional() }, '.a is optional'],
    ['changes a type', { a: text }, { a: number }, '.a was string and is number'],
    ['allows null', { a: text }, { a: text.nullable() }, '.a was string and is string or null'],
    ['allows fractions', { a: z.int() }, { a: number }, '.a was integer and is number'],
    ['renames a value', { a: ab }, { a: z.enum(['a', 'c']) }, '.a is never "b"'],
    ['loses a field in a list', { a: z.object({ b: text }).array() }, { a: z.object({}).array() }, '.a[].b is gone'],
    ['changes a record', { a: z.record(text, text) }, { a: z.record(text, number) }, '.a.* was string and is number'],
    [
      'loses a field in a union',
      { a: z.object({ b: text }).nullable() },
      { a: z.object({}).nullable() },
      '.a.b is gone',
    ],
  ])('breaks when it %s', (_, old, now, found) => {
    expect(breaksOf({ answer: z.object(old) }, { answer: z.object(now) })).toEqual([`answer[0]${found}`]);
  });

  test.each([
    ['gains a field', { a: text }, { a: text, b: text }],
    ['always gives an optional field', { a: text.nullish() }, { a: text }],
    ['gains a value', { a: ab }, { a: z.enum(['a', 'b', 'c']) }],
    ['opens a list of values', { a: ab }, { a: text }],
  ])('holds when it %s', (_, old, now) => {
    expect(breaksOf({ answer: z.object(old) }, { answer: z.object(now) })).toEqual([]);
  });
});

describe('an input', () => {
  test.each([
    ['demands a new field', {}, { a: text }, '.a is demanded'],
    ['demands an optional field', { a: text.optional() }, { a: text }, '.a is demanded'],
    ['demands a nested field', { a: z.object({}).array() }, { a: z.object({ b: text }).array() }, '.a[].b is demanded'],
    ['drops a field', { a: text.optional() }, {}, '.a is gone'],
    ['drops a value', { a: ab }, { a: z.enum(['a']) }, '.a refuses "b"'],
    ['outgrows a value', { a: z.enum(['a', 'bb']) }, { a: text.min(2) }, '.a refuses "a"'],
    ['drops null', { a: text.nullable() }, { a: text }, '.a refuses the type null'],
    ['changes a type', { a: text }, { a: number }, '.a refuses the type string'],
    ['lowers a limit', { a: text.max(9) }, { a: text.max(8) }, '.a has a stricter maxLength'],
    ['gains a limit', { a: number }, { a: number.min(1) }, '.a has a stricter minimum'],
    ['gains a pattern', { a: text }, { a: text.regex(/a/) }, '.a has a stricter pattern'],
    ['gains a second pattern', { a: text.regex(/a/) }, { a: text.regex(/a/).regex(/b/) }, '.a has a stricter pattern'],
    ['lists its values', { a: text }, { a: ab }, '.a has a stricter list of values'],
  ])('breaks when it %s', (_, old, now, found) => {
    expect(breaksOf({ input: z.object(old) }, { input: z.object(now) })).toEqual([`input${found}`]);
  });

  test.each([
    ['gains an optional field', {}, { a: text.optional() }],
    ['stops demanding a field', { a: text }, { a: text.nullish() }],
    ['raises a limit', { a: text.max(8) }, { a: text.max(9) }],
    ['opens a list of values', { a: ab }, { a: text.min(1).max(9) }],
  ])('holds when it %s', (_, old, now) => {
    expect(breaksOf({ input: z.object(old) }, { input: z.object(now) })).toEqual([]);
  });
});

describe('a call', () => {
  const id = (type: string, name = 'id') => ({ name, in: 'path', required: true, schema: { type } });
  const query = { name: 'q', in: 'query', required: true, schema: {} };

  test.each([
    ['moves', {}, { path: '/memos/{id}' }, 'is gone'],
    ['begins to demand input', {}, { input: z.object({ a: text }) }, 'input.a is demanded'],
    ['stops reading its input', { input: z.object({}) }, {}, 'input as application/json is gone'],
    ['begins to demand a login', { security: [] }, {}, 'a login is demanded'],
    ['stops taking the cookie', {}, { security: [{ bearer: [] }] }, 'login by cookie is gone'],
    ['narrows a parameter', {}, { parameters: [id('integer')] }, 'parameter id refuses the type string'],
    ['demands a parameter', {}, { parameters: [id('string'), query] }, 'parameter q is demanded'],
    ["renames a failure's code", {}, { codes: ['missing'] }, 'failure is never "not-found"'],
  ])('breaks when it %s', (_, old, now, found) => {
    expect(breaksOf(old, now)).toEqual([found]);
  });

  test.each([
    ['is reworded', { summary: 'Other words' }],
    ['renames a parameter', { path: '/notes/{key}', parameters: [id('string', 'key')] }],
    ['begins to take optional input', { input: z.object({ a: text.optional() }) }],
    ['gains a failure', { codes: ['not-found', 'locked'] }],
  ])('holds when it %s', (_, now) => {
    expect(breaksOf({}, now)).toEqual([]);
  });
});

test('access may get looser, but not stricter', () => {
  const old = { a: 'public', b: 'user', c: 'admin', d: 'user' };
  expect(accessBreaks(old, { a: 'user', b: 'admin', c: 'user', d: 'user', e: 'admin' })).toEqual([
    'a was for public and is for user',
    'b was for user and is for admin',
  ]);
});

test('a call for API keys stays open to them', () => {
  const old = { a: 'key', b: 'key', c: 'key', d: 'admin' };
  expect(accessBreaks(old, { a: 'key', b: 'public', c: 'user', d: 'key' })).toEqual([
    'c was for key and is for user',
    'd was for admin and is for key',
  ]);
});

test('a route or a stored setting may come, but not go', () => {
  expect(nameBreaks(['/a/:id', '/b'], ['/a/:key', '/c'])).toEqual(['/b is gone']);
});

describe('a command', () => {
  const [optional, required] = [false, true].map((required) => ({ takes: 'value', required }));
  const old = { run: { args: [optional], flags: { '--to': optional } } };

  test.each([
    ['loses a flag', { flags: {} }, '--to is gone'],
    ['demands an old flag', { flags: { '--to': required } }, '--to is demanded'],
    ['demands a new flag', { flags: { '--to': optional, '--as': required } }, '--as is demanded'],
    ["drops a flag's value", { flags: { '--to': { takes: 'nothing' } } }, '--to takes other values'],
    ["limits a flag's values", { flags: { '--to': { ...optional, choices: ['a'] } } }, '--to takes other values'],
    ['loses an argument', { args: [] }, 'argument 1 is gone'],
    ['demands a new argument', { args: [optional, required] }, 'argument 2 is demanded'],
  ])('breaks when it %s', (_, change, found) => {
    expect(commandBreaks(old, { run: { ...old.run, ...change } })).toEqual([`run ${found}`]);
  });

  test('may gain what is optional, but not go', () => {
    const run = { args: [optional, optional], flags: { '--to': optional, '--as': optional } };
    expect(commandBreaks(old, { run, walk: run })).toEqual([]);
    expect(commandBreaks(old, { walk: run })).toEqual(['run is gone']);
  });
});

test('an environment variable breaks when it is ignored, or refuses an old value', () => {
  const samples = { KEPT: ['1', '2'], IGNORED: ['1', '2'], NARROWED: ['true', '1'] };
  function readConfig({ KEPT, NARROWED }) {
    if (NARROWED !== 'true') throw new Error('It must be true.');
    return { KEPT };
  }
  expect(variableBreaks(samples, readConfig)).toEqual([
    'IGNORED has no effect',
    'NARROWED is refused: It must be true.',
  ]);
});

// Each function lists what a program that was written against `old` would miss in `now`.
import { answerBreaks, inputBreaks } from './schema-breaks';

/** From the loosest to the strictest. An API key is no login, so `key` has no place among them. */
const ACCESS_LEVELS = ['public', 'user', 'admin'];

/** A caller never sees a parameter's name, so renaming one breaks nothing. */
const withoutNames = (address: string) => address.replace(/\{\w+\}|:\w+/g, '{}');

const findByAddress = (entries: Record<string, any>, address: string) =>
  Object.entries(entries).find(([other]) => withoutNames(other) === withoutNames(address))?.[1];

/** The operations by method and path, with every `$ref` written out. */
function operationsOf(document): Record<string, any> {
  const follow = (reference: string) =>
    reference
      .split('/')
      .slice(1)
      .reduce((part, name) => part[name], document);
  const paths = JSON.parse(JSON.stringify(document.paths), (_key, value) => (value?.$ref ? follow(value.$ref) : value));
  return Object.fromEntries(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    ),
  );
}

function contentBreaks(old, now, at: string, compare: typeof inputBreaks): string[] {
  return Object.entries<any>(old?.content ?? {}).flatMap(([type, { schema }]) =>
    now?.content?.[type] ? compare(schema, now.content[type].schema, at) : [`${at} as ${type} is gone`],
  );
}

function requestBreaks(old, now): string[] {
  if (old) return contentBreaks(old, now, 'input', inputBreaks);
  // The server reads a missing body as an empty object.
  return Object.values<any>(now?.content ?? {}).flatMap(({ schema }) =>
    inputBreaks({ type: 'object' }, schema, 'input'),
  );
}

function parameterBreaks(old: any[] = [], now: any[] = []): string[] {
  const keyed = (parameters: any[]) =>
    Object.fromEntries(parameters.map((each, index) => [each.in === 'path' ? index : each.name, each]));
  const [before, after] = [keyed(old), keyed(now)];
  return [
    ...Object.entries(before).flatMap(([key, { name, schema }]) =>
      after[key] ? inputBreaks(schema, after[key].schema, `parameter ${name}`) : [`parameter ${name} is gone`],
    ),
    ...Object.entries(after)
      .filter(([key, { required }]) => required && !before[key]?.required)
      .map(([, { name }]) => `parameter ${name} is demanded`),
  ];
}

function loginBreaks(old: object[], now: object[]): string[] {
  if (now.length === 0) return [];
  if (old.length === 0) return ['a login is demanded'];
  const kept = now.flatMap(Object.keys);
  return old.flatMap(Object.keys).flatMap((scheme) => (kept.includes(scheme) ? [] : `login by ${scheme} is gone`));
}

/** Takes two OpenAPI documents. */
export function callBreaks(old, now): string[] {
  const current = operationsOf(now);
  return Object.entries(operationsOf(old)).flatMap(([call, before]) => {
    const after = findByAddress(current, call);
    if (!after) return [`${call} is gone`];
    return [
      ...loginBreaks(before.security, after.security),
      ...parameterBreaks(before.parameters, after.parameters),
      ...requestBreaks(before.requestBody, after.requestBody),
      ...Object.entries(before.responses).flatMap(([status, response]) =>
        contentBreaks(response, after.responses[status], status === 'default' ? 'failure' : 'answer', answerBreaks),
      ),
    ].map((what) => `${call}: ${what}`);
  });
}

export function accessBreaks(old: Record<string, string>, now: Record<string, string>): string[] {
  return Object.entries(old).flatMap(([call, before]) => {
    const after = findByAddress(now, call);
    const stillAdmitting = [before, 'public', ...ACCESS_LEVELS.slice(0, ACCESS_LEVELS.indexOf(before) + 1)];
    return stillAdmitting.includes(after) ? [] : [`${call} was for ${before} and is for ${after ?? 'nobody'}`];
  });
}

export const nameBreaks = (old: string[], now: string[]): string[] =>
  old.filter((name) => !now.map(withoutNames).includes(withoutNames(name))).map((name) => `${name} is gone`);

function valueBreaks(name: string, before, after): string[] {
  if (!after) return before ? [`${name} is gone`] : [];
  if (after.required && !before?.required) return [`${name} is demanded`];
  if (!before) return [];
  const refusesChoice = after.choices && !before.choices?.every((choice) => after.choices.includes(choice));
  return before.takes !== after.takes || refusesChoice ? [`${name} takes other values`] : [];
}

export function commandBreaks(old: Record<string, any>, now: Record<string, any>): string[] {
  return Object.entries(old).flatMap(([command, before]) => {
    const after = now[command];
    if (!after) return [`${command} is gone`];
    const [was, is] = [before, after].map(({ flags, args }) => ({
      ...flags,
      ...Object.fromEntries(args.map((argument, index) => [`argument ${index + 1}`, argument])),
    }));
    return Object.keys({ ...was, ...is }).flatMap((name) => valueBreaks(`${command} ${name}`, was[name], is[name]));
  });
}

/** `samples` has several values for each variable. All must be accepted, and the choice must make a difference. */
export function variableBreaks(samples: Record<string, string[]>, readConfig: (env) => object): string[] {
  const base = Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, values[0]]));
  return Object.entries(samples).flatMap(([name, values]) => {
    try {
      const configs = new Set(values.map((value) => JSON.stringify(readConfig({ ...base, [name]: value }))));
      return configs.size > 1 ? [] : [`${name} has no effect`];
    } catch (error) {
      return [`${name} is refused: ${error.message}`];
    }
  });
}

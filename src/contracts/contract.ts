import type * as z from 'zod/mini';
import type { FieldErrorCode } from './failures';

/** Who may call: anyone, anyone logged in, administrators alone, or only a program with an API key. */
export type Access = 'public' | 'user' | 'admin' | 'key';

export interface Endpoint {
  method: 'GET' | 'HEAD' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | 'OPTIONS';
  /** The path below `/api/`. A parameter named `:id` is a number, and any other is text. */
  path: string;
  access: Access;
  /** Open to assistants, less what `coachOnly` marks. Every other call that needs a login refuses them. */
  assistant?: boolean;
  /** Also open to an administrator who has yet to set up the one-time codes that the academy requires. */
  beforeCodes?: boolean;
  /** It writes nothing although its method is not GET, and so still answers while writes are refused. */
  onlyReads?: boolean;
  /** It answers an administrator who views the academy as a customer. So it must write nothing, and tell nothing private. */
  viewable?: boolean;
  summary: string;
}

/** An endpoint that answers with JSON in the `[payload, success]` envelope. */
export interface Call extends Endpoint {
  input?: z.ZodMiniType;
  output: z.ZodMiniType;
  /** The input travels as a multipart form, with one file. */
  file?: { field: string; maxBytes: number; tooLarge: FieldErrorCode };
  /** The web app shows no loading indicator during this call. */
  silent?: boolean;
  /**
   * Each call adds something, such as a mail or a row. When an answer is lost and the input is then corrected, the web
   * app keeps the `Idempotency-Key`, and so learns that the first attempt arrived instead of adding a second.
   */
  makesNew?: boolean;
  /**
   * Whether the call honours an `Idempotency-Key`. By default every method but GET does. Switch it off for a call that
   * only reads, logs in or out, or shows a secret once.
   */
  takesKey?: boolean;
}

/**
 * An endpoint that answers without the envelope. Only one whose answer is a `file` accepts the cookie instead of the
 * bearer token.
 */
export interface RawEndpoint extends Endpoint {
  answer: 'file' | 'protocol';
  /** The handler gets the body as unparsed text, because the sender's signature covers exactly that text. */
  signed?: boolean;
}

export type Contract = Call | RawEndpoint;

export const defineCall = <const C extends Call>(call: C): C => call;
export const defineRaw = <const R extends RawEndpoint>(endpoint: R): R => endpoint;
export const isCall = (contract: Contract): contract is Call => 'output' in contract;

export const IDEMPOTENCY_HEADER = 'idempotency-key';
export const takesKey = (contract: Contract): boolean =>
  isCall(contract) && (contract.takesKey ?? contract.method !== 'GET');

export const isWriting = (contract: Contract): boolean =>
  takesKey(contract) || !(contract.onlyReads ?? ['GET', 'HEAD', 'OPTIONS'].includes(contract.method));

const separatelyWritten = new WeakSet<z.core.$ZodType>();

/**
 * Marks a schema whose values the server turns into JSON one by one. Use it for the items of a very long list, and for
 * values that many answers share: the JSON of a frozen value is kept and reused, so nothing inside it may change.
 */
export function writtenSeparately<Schema extends z.ZodMiniType>(schema: Schema): Schema {
  separatelyWritten.add(schema);
  return schema;
}

export const isWrittenSeparately = (schema: z.core.$ZodType): boolean => separatelyWritten.has(schema);

type ParamNames<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type Params<E extends Endpoint> = {
  [Name in ParamNames<E['path']>]: Name extends 'id' ? number : string;
};
export type Input<C extends Call> = C extends { input: infer Schema extends z.ZodMiniType }
  ? z.output<Schema>
  : undefined;
export type Output<C extends Call> = z.output<C['output']>;

export const API_BASE = '/api';

export function urlOf<E extends Endpoint>(endpoint: E, params?: Params<E>): string {
  const values: Record<string, string | number> = params ?? {};
  const path = endpoint.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(values[name] ?? ''));
  return `${API_BASE}/${path}`;
}

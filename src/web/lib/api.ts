import { refresh } from '../../contracts/accounts/auth';
import {
  IDEMPOTENCY_HEADER,
  takesKey,
  urlOf,
  type Call,
  type Endpoint,
  type Input,
  type Output,
  type Params,
  type RawEndpoint,
} from '../../contracts/contract';
import type { FieldErrors } from '../../contracts/failures';
import { withActionKey } from './action-keys';
import { ApiError, unreadableAnswerError, isFailureCode, isOutage } from './api-error';
import { fireEvent, events } from './events';
import { clearSession, sessionStore } from './session';
import { createStore } from './store';
import { isViewing } from './viewing';

interface CallOptions<C extends Call> {
  params?: Params<C>;
  input?: Input<C>;
  file?: File;
  /** Hides the loading indicator whatever the contract says, for a call that the user did not ask for. */
  silent?: boolean;
  /** Lets the call outlive the page. */
  keepalive?: boolean;
  /**
   * For a queue that repeats its calls itself, and keeps one key for each. Null sends none. Without it, the key belongs
   * to the user's latest action.
   */
  idempotencyKey?: string | null;
}

/** The number of running calls that show the loading indicator. */
export const visibleCallCount = createStore(0);

function bodyOf(call: Call, input: unknown, file: File | undefined): FormData | string | undefined {
  if (!call.file) return input === undefined ? undefined : JSON.stringify(input);
  const form = new FormData();
  for (const [name, value] of Object.entries(input ?? {})) if (value !== undefined) form.append(name, String(value));
  if (file) form.append(call.file.field, file);
  return form;
}

function failureOf(payload: unknown): ApiError {
  if (isFailureCode(payload)) return new ApiError(payload);
  const { fields } = (payload ?? {}) as { fields?: FieldErrors };
  return fields ? new ApiError('invalid-input', fields) : new ApiError('server-error');
}

/** Sends the request and returns the response with its body unread. A network failure becomes `offline`. */
async function request(
  endpoint: Endpoint,
  url: string,
  jwt: string,
  { key, ...init }: RequestInit & { key?: string | null } = {},
): Promise<Response> {
  // The server would refuse it too, but what was typed need not leave the device.
  if (isViewing && endpoint.access === 'user' && !endpoint.viewable) throw new ApiError('view-only');
  const headers = new Headers();
  if (jwt) headers.set('authorization', `Bearer ${jwt}`);
  if (key) headers.set(IDEMPOTENCY_HEADER, key);
  if (typeof init.body === 'string') headers.set('content-type', 'application/json');
  return fetch(url, { ...init, method: endpoint.method, headers }).catch((cause: unknown) => {
    console.warn(`${endpoint.method} ${endpoint.path} did not reach the server`, cause);
    throw new ApiError('offline');
  });
}

async function payloadOf(endpoint: Endpoint, response: Response): Promise<unknown> {
  const envelope: unknown = await response.json().catch(() => undefined);
  if (!Array.isArray(envelope) || typeof envelope[1] !== 'boolean') {
    console.warn(`${endpoint.method} ${endpoint.path} got an unreadable answer with status ${response.status}`);
    throw unreadableAnswerError(response.status);
  }
  if (!envelope[1]) throw failureOf(envelope[0]);
  return envelope[0];
}

/**
 * Runs a call with the current token and counts it for the loading indicator. Logs out when the token is refused, and
 * fires `forbidden` when the user may not make the call.
 */
async function withSession<T>(silent: boolean | undefined, send: (jwt: string) => Promise<T>): Promise<T> {
  const { jwt } = sessionStore.get();
  const increment = silent ? 0 : 1;
  visibleCallCount.set(visibleCallCount.get() + increment);
  try {
    return await send(jwt);
  } catch (error) {
    // The token is compared so that a late answer to an earlier login cannot end the current one.
    if (error instanceof ApiError && jwt !== '' && jwt === sessionStore.get().jwt) {
      if (error.code === 'not-authorized') clearSession({ endedByServer: true });
      if (['forbidden', 'no-access', 'codes-not-set-up'].includes(error.code)) fireEvent(events.forbidden);
      if (error.code === 'already-done-differently') fireEvent(events.changedUnnoticed);
    }
    throw error;
  } finally {
    visibleCallCount.set(visibleCallCount.get() - increment);
  }
}

/** A connection can hang for minutes without failing. Files, and an administrator's work such as an import, take longer. */
const TIMEOUT_MILLISECONDS = { usual: 25_000, long: 300_000 };

type Reader = (call: Call, params: { id?: number } | undefined, ask: () => Promise<unknown>) => Promise<unknown>;
let reader: Reader | undefined;

/** Every call that only reads then passes through `read`, which may answer without asking the server. */
export const interceptReading = (read: Reader): void => void (reader = read);

export function api<C extends Call>(call: C, options: CallOptions<C> = {}): Promise<Output<C>> {
  const ask = () => askServer(call, options);
  const onlyReads = call.method === 'GET' || call.path === refresh.path;
  return reader && onlyReads ? (reader(call, options.params, ask) as Promise<Output<C>>) : ask();
}

function askServer<C extends Call>(call: C, options: CallOptions<C>): Promise<Output<C>> {
  return withSession(options.silent ?? call.silent, async (jwt) => {
    const { input, file, keepalive, idempotencyKey } = options;
    const url = urlOf(call, options.params);
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS[file || call.access === 'admin' ? 'long' : 'usual']);
    const send = async (key?: string | null) => {
      const response = await request(call, url, jwt, { body: bodyOf(call, input, file), keepalive, signal, key });
      return (await payloadOf(call, response)) as Output<C>;
    };
    if (idempotencyKey !== undefined || !takesKey(call)) return send(idempotencyKey);
    return withActionKey(call, url, JSON.stringify([input, file?.name, file?.size, file?.lastModified]), send).catch(
      (error: unknown) => {
        if (isOutage(error)) fireEvent(events.answerLost);
        throw error;
      },
    );
  });
}

export function fetchFile<E extends RawEndpoint>(endpoint: E, params?: Params<E>): Promise<File> {
  return withSession(false, async (jwt) => {
    const response = await request(endpoint, urlOf(endpoint, params), jwt);
    const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
    if (!name) await payloadOf(endpoint, response);
    const content = await response.blob();
    return new File([content], name ?? '', { type: content.type });
  });
}

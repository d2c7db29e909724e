import { addressOf, type Call, type Input, type Output, type Params } from '../../contracts/contract';
import type { FieldErrors } from '../../contracts/failures';
import { ApiError, foreignAnswer, isFailureCode } from './api-error';
import { announce, events } from './events';
import { clearSession, sessionStore } from './session';
import { createStore } from './store';

interface CallOptions<C extends Call> {
  params?: Params<C>;
  input?: Input<C>;
  image?: File;
  /** Overrides the contract, for a call that the user did not ask for. */
  silent?: boolean;
  /** Lets the call outlive the page. */
  keepalive?: boolean;
}

/** How many calls that are not silent are under way. */
export const visibleCalls = createStore(0);

function bodyOf(call: Call, input: unknown, image: File | undefined): FormData | string | undefined {
  if (!call.imageField) return input === undefined ? undefined : JSON.stringify(input);
  const form = new FormData();
  for (const [name, value] of Object.entries(input ?? {})) form.append(name, String(value));
  if (image) form.append(call.imageField, image);
  return form;
}

function failureOf(payload: unknown): ApiError {
  if (isFailureCode(payload)) return new ApiError(payload);
  const { fields } = (payload ?? {}) as { fields?: FieldErrors };
  return fields ? new ApiError('invalid-input', fields) : new ApiError('server-error');
}

async function send<C extends Call>(call: C, options: CallOptions<C>, jwt: string): Promise<Output<C>> {
  const body = bodyOf(call, options.input, options.image);
  const headers = new Headers();
  if (jwt) headers.set('authorization', `Bearer ${jwt}`);
  if (typeof body === 'string') headers.set('content-type', 'application/json');

  const address = addressOf(call, options.params);
  const response = await fetch(address, { method: call.method, headers, body, keepalive: options.keepalive }).catch(
    (cause: unknown) => {
      console.warn(`${call.method} ${call.path} did not reach the server`, cause);
      throw new ApiError('offline');
    },
  );
  const envelope: unknown = await response.json().catch(() => undefined);
  if (!Array.isArray(envelope) || typeof envelope[1] !== 'boolean') {
    console.warn(`${call.method} ${call.path} got an unreadable answer with status ${response.status}`);
    throw foreignAnswer(response.status);
  }
  if (!envelope[1]) throw failureOf(envelope[0]);
  return envelope[0] as Output<C>;
}

export async function api<C extends Call>(call: C, options: CallOptions<C> = {}): Promise<Output<C>> {
  const { jwt } = sessionStore.get();
  const weight = (options.silent ?? call.silent) ? 0 : 1;
  visibleCalls.set(visibleCalls.get() + weight);
  try {
    return await send(call, options, jwt);
  } catch (error) {
    // A late answer to an earlier login must not end the present one.
    if (error instanceof ApiError && jwt !== '' && jwt === sessionStore.get().jwt) {
      if (error.code === 'not-authorized') clearSession();
      if (error.code === 'forbidden' || error.code === 'no-access') announce(events.forbidden);
    }
    throw error;
  } finally {
    visibleCalls.set(visibleCalls.get() - weight);
  }
}

import { readFileSync } from 'node:fs';

export const PASSWORD = 'sieben wilde Herzen';

function encode(body) {
  if (body === undefined || body instanceof FormData || Buffer.isBuffer(body)) return { body, headers: {} };
  return {
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers: { 'content-type': 'application/json' },
  };
}

/** Speaks to the API over HTTP with plain paths, as an outside program does. */
export function createClient(url: string, ownHeaders: object | (() => Promise<object>) = {}) {
  async function raw(method: string, path: string, input?, extraHeaders = {}) {
    const { body, headers } = encode(input);
    const address = path.startsWith('/') ? url + path : `${url}/api/${path}`;
    const own = typeof ownHeaders === 'function' ? await ownHeaders() : ownHeaders;
    return fetch(address, { method, body, headers: { ...headers, ...own, ...extraHeaders } });
  }

  /** The status and the envelope. */
  async function send(method: string, path: string, input?, headers?) {
    const response = await raw(method, path, input, headers);
    return { status: response.status, body: (await response.json()) as any };
  }

  /** The payload of a call that must succeed. */
  const succeeding = (method: string) => async (path: string, input?) => {
    const { status, body } = await send(method, path, input);
    if (status !== 200 || body[1] !== true) throw new Error(`${method} ${path}: ${status} ${JSON.stringify(body)}`);
    return body[0];
  };

  const tus = (method: string, path: string, body?, headers = {}) =>
    raw(method, path, body, { 'tus-resumable': '1.0.0', ...headers });

  async function startUpload(length: number): Promise<string> {
    const response = await tus('POST', 'uploads', undefined, { 'upload-length': String(length) });
    if (response.status !== 201) throw new Error(`tus refused the upload: ${await response.text()}`);
    return response.headers.get('location').split('/').at(-1);
  }

  const sendChunk = (id: string, offset: number, bytes: Buffer) =>
    tus('PATCH', `uploads/${id}`, bytes, {
      'upload-offset': String(offset),
      'content-type': 'application/offset+octet-stream',
    });

  return {
    raw,
    send,
    get: succeeding('GET'),
    post: succeeding('POST'),
    put: succeeding('PUT'),
    patch: succeeding('PATCH'),
    delete: succeeding('DELETE'),
    tus,
    startUpload,
    sendChunk,
    /** Sends a whole file over tus and gives the upload's id. */
    async upload(file: string | Buffer) {
      const bytes = typeof file === 'string' ? readFileSync(file) : file;
      const id = await startUpload(bytes.length);
      await sendChunk(id, 0, bytes);
      return id;
    },
  };
}

export type Client = ReturnType<typeof createClient>;

export async function logIn(url: string, username: string, password = PASSWORD) {
  const response = await createClient(url).raw('POST', 'login', { username, password });
  const [session, succeeded] = (await response.json()) as any;
  if (!succeeded) throw new Error(`${username} cannot log in: ${JSON.stringify(session)}`);
  const setCookie = response.headers.get('set-cookie');
  return {
    ...createClient(url, { authorization: `Bearer ${session.jwt}` }),
    url,
    user: session.user,
    jwt: session.jwt as string,
    setCookie,
    /** As a `<video>` element asks: with the cookie alone. */
    withCookie: createClient(url, { cookie: setCookie.split(';')[0] }),
  };
}

export type Member = Awaited<ReturnType<typeof logIn>>;

/** Adds a customer with `PASSWORD` and logs her in. */
export async function addCustomer(admin: Member, username = 'kundin', fields = {}) {
  const person = { firstname: 'Anna', lastname: 'Beispiel', email: `${username}@example.org` };
  await admin.post('user', { ...person, username, password: PASSWORD, ...fields });
  return logIn(admin.url, username);
}

export async function setUpCoach(url: string, token: string) {
  const coach = { firstname: 'Maria', lastname: 'Muster', username: 'coach', email: 'coach@example.org' };
  await createClient(url).post('setup', { ...coach, token, password: PASSWORD });
  return logIn(url, 'coach');
}

export const refusal = (status: number, code: string) => ({ status, body: [code, false] });
export const objection = (fields) => ({ status: 400, body: [{ code: 'invalid-input', fields }, false] });

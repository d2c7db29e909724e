import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { API_BASE, isCall, isWriting, type Contract } from '../../../contracts/contract';
import { limits } from '../../../common/limits';
import { refuse } from '../errors';
import { isAdministrator, isAssistant } from '../roles';
import type { Services } from '../services';
import { answerWriter } from './answers';
import { hasTooManyParts, whenBodyMayBeParsed, withInput } from './input';
import type { ReceivedFile } from './multipart';
import type { ApiKey, Caller, Route } from './route';
import { forAssistant } from './withholding';
import { bearerOf, isViewToken, withoutWriting } from './viewing';

export type Identify = (request: FastifyRequest, options: { allowCookie: boolean }) => Promise<Caller | undefined>;

export type IdentifyKey = (request: FastifyRequest) => Promise<ApiKey | undefined>;

const servesFile = (contract: Contract) => !isCall(contract) && contract.answer === 'file';

async function authorize(contract: Contract, request: FastifyRequest, identify: Identify): Promise<Caller | undefined> {
  if (contract.access === 'public') return undefined;
  const caller = await identify(request, { allowCookie: servesFile(contract) });
  if (!caller) throw refuse('not-authorized');
  // The viewer's rights were checked with her token.
  if (caller.viewerId) return caller;
  if (caller.needsCodes && !contract.beforeCodes) throw refuse('codes-not-set-up');
  if (contract.access === 'admin' && !isAdministrator(caller.user)) throw refuse('forbidden');
  if (isAssistant(caller.user) && !contract.assistant) throw refuse('forbidden');
  return caller;
}

async function requireKey(request: FastifyRequest, identifyKey: IdentifyKey): Promise<ApiKey> {
  const key = await identifyKey(request);
  if (!key) throw refuse('not-authorized');
  return key;
}

function readParams(request: FastifyRequest): object {
  const params = request.params as { id?: string };
  if (params.id === undefined) return params;
  if (!/^[1-9]\d*$/.test(params.id) || Number(params.id) > limits.id) throw refuse('not-found');
  return { ...params, id: Number(params.id) };
}

const patternOf = ({ path }: Contract) => `${API_BASE}/${path}`;

function acceptBodies(api: FastifyInstance, contracts: Contract[]): void {
  const signedUrls: unknown[] = contracts.filter((each) => !isCall(each) && each.signed).map(patternOf);
  // Clients send the JSON type with an empty body on calls that take none.
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body.length === 0) done(null, undefined);
    else if (signedUrls.includes(request.routeOptions.url)) done(null, body);
    else if (hasTooManyParts(body.toString())) done(refuse('too-large'));
    else whenBodyMayBeParsed(request, body.toString(), () => void parseJson(request, body.toString(), done));
  });
  // Form bodies are passed on as text. Digistore24 posts them, and so do mail programs to unsubscribe. No call takes
  // its input from one.
  api.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_request, body, done) =>
    done(null, body),
  );
  // tus reads its chunks from the raw request.
  api.addContentTypeParser('application/offset+octet-stream', (_request, _body, done) => done(null));
}

/** The only place that adds API routes, so none exists without a contract that says who may call it. */
export async function registerRoutes(
  api: FastifyInstance,
  services: Services,
  routes: Route[],
  { identify, identifyKey }: { identify: Identify; identifyKey: IdentifyKey },
  requireWritable: () => void,
): Promise<void> {
  await api.register(cookie);
  await api.register(multipart);
  await api.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  acceptBodies(
    api,
    routes.map(({ contract }) => contract),
  );
  api.decorateRequest('caller', undefined);
  api.decorateRequest('apiKey', undefined);

  for (const served of routes) {
    const { contract } = served;
    const writeAnswer = isCall(contract) && answerWriter(contract);
    const writes = isWriting(contract);
    api.route({
      method: servesFile(contract) ? ['GET', 'HEAD'] : contract.method,
      url: patternOf(contract),
      ...(!writeAnswer && { compress: false }),
      // Access is checked before the body is read, so that a stranger cannot make the server receive an upload.
      onRequest: async (request) => {
        if (!contract.viewable && isViewToken(bearerOf(request))) throw refuse('view-only');
        if (writes) requireWritable();
        if (contract.access === 'key') request.setDecorator('apiKey', await requireKey(request, identifyKey));
        else request.setDecorator('caller', await authorize(contract, request, identify));
      },
      handler: async (request, reply) => {
        const params = readParams(request);
        const caller = request.getDecorator<Caller | undefined>('caller');
        const apiKey = request.getDecorator('apiKey');
        const forCaller = caller && isAssistant(caller.user) ? forAssistant(served) : served;
        const handle = (input?: unknown, file?: ReceivedFile) =>
          forCaller.handle({ params, input, file, caller, apiKey, request, reply });
        const answer = () => (isCall(contract) ? withInput(services, contract, request, handle) : handle());
        const output = await (caller?.viewerId ? withoutWriting(answer) : answer());
        if (!writeAnswer) return output;
        void reply.header('cache-control', 'no-store').type('application/json; charset=utf-8');
        return writeAnswer(output);
      },
    });
  }
}

import { get as getHttp, type IncomingMessage } from 'node:http';
import { get as getHttps } from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MOST_CALENDAR_MEGABYTES, type CalendarProblem } from '../../../../common/calendar-problems';
import { Refusal } from '../../../platform/errors';
import { agentFor, connectionProblem, isNeverReal } from '../../../platform/outside';
import { cannotRead } from './problem';

const MOST_BYTES = MOST_CALENDAR_MEGABYTES * 1024 * 1024;
const MOST_REDIRECTS = 5;

const headers = { accept: 'text/calendar, */*;q=0.5', 'accept-encoding': 'gzip', 'user-agent': 'WildHeart-Academy' };

const problemOfConnection: Record<ReturnType<typeof connectionProblem>, CalendarProblem> = {
  'private-address': 'calendar-private-address',
  certificate: 'calendar-insecure',
  'unknown-host': 'calendar-unreachable',
  unreachable: 'calendar-unreachable',
};

function problemOfStatus(status: number): CalendarProblem {
  if ([401, 403].includes(status)) return 'calendar-needs-login';
  return [400, 404, 410].includes(status) ? 'calendar-gone' : 'calendar-unreachable';
}

/** Follows redirects, each of which is judged like the address itself. */
async function open(address: string, mayBePrivate: boolean, signal: AbortSignal): Promise<IncomingMessage> {
  let url = new URL(address);
  for (let redirects = 0; redirects <= MOST_REDIRECTS && !isNeverReal(url); redirects++) {
    if (url.protocol !== 'https:' && !mayBePrivate) throw cannotRead('calendar-insecure');
    const get = url.protocol === 'https:' ? getHttps : getHttp;
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      get(url, { agent: agentFor(url.href, mayBePrivate), headers, signal }, resolve).on('error', reject);
    });
    const { statusCode = 0 } = answer;
    if (statusCode === 200) return answer;
    answer.destroy();
    const next = statusCode >= 300 && statusCode < 400 && answer.headers.location;
    if (!next) throw cannotRead(problemOfStatus(statusCode));
    url = new URL(next, url);
  }
  throw cannotRead('calendar-unreachable');
}

async function bodyOf(answer: IncomingMessage): Promise<Buffer> {
  const isPacked = answer.headers['content-encoding'] === 'gzip';
  // A failure of either stream reaches the loop below.
  const body: Readable = isPacked ? pipeline(answer, createGunzip(), () => undefined) : answer;
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) throw cannotRead('calendar-too-large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Gives up after `patience` milliseconds in all, however steadily the answer trickles in. */
export async function downloadCalendar(
  address: string,
  mayBePrivate: boolean,
  patience: number,
  stop?: AbortSignal,
): Promise<Buffer> {
  const givenUp = new AbortController();
  const giveUp = () => givenUp.abort();
  const timer = setTimeout(giveUp, patience);
  stop?.addEventListener('abort', giveUp);
  try {
    return await bodyOf(await open(address, mayBePrivate, givenUp.signal));
  } catch (error) {
    throw error instanceof Refusal ? error : cannotRead(problemOfConnection[connectionProblem(error)]);
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener('abort', giveUp);
  }
}

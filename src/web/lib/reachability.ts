// A browser believes itself online in a tunnel, behind a train's login page and while the server is down. One failed
// call proves little either, so a small call of its own decides.
import { urlOf } from '../../contracts/contract';
import { getSite } from '../../contracts/site/site';
import { isOutage } from './api-error';
import { isOnline } from './connection';

/** A call that takes this long raises doubt, and a probe that takes as long again settles it. */
const PATIENCE_MILLISECONDS = 2500;
const PROBE_MILLISECONDS = { longest: 10_000, pause: 3000 };

let isProbing = false;

function conclude(isReachable: boolean): void {
  const isNowOnline = isReachable && navigator.onLine;
  if (isNowOnline !== isOnline.get()) isOnline.set(isNowOnline);
}

/** Finds out whether the academy can be reached, and goes on asking for as long as it cannot. */
async function doubtConnection(): Promise<void> {
  if (isProbing) return;
  isProbing = true;
  while (navigator.onLine) {
    const timer = setTimeout(conclude, PATIENCE_MILLISECONDS, false);
    const signal = AbortSignal.timeout(PROBE_MILLISECONDS.longest);
    const response = await fetch(urlOf(getSite), { signal, cache: 'no-store' }).catch(() => undefined);
    clearTimeout(timer);
    conclude(response?.ok === true && response.headers.get('content-type')?.includes('json') === true);
    if (isOnline.get()) break;
    await new Promise((resolve) => setTimeout(resolve, PROBE_MILLISECONDS.pause));
  }
  isProbing = false;
}

/** Learns from a call's fate whether the academy can be reached. */
export async function watched<T>(call: Promise<T>): Promise<T> {
  const timer = setTimeout(() => void doubtConnection(), PATIENCE_MILLISECONDS);
  try {
    const answer = await call;
    conclude(true);
    return answer;
  } catch (error) {
    if (isOutage(error)) void doubtConnection();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

import { KEEP_APP_MESSAGE } from '../../common/releases';

/** A browser may end a worker in the middle of its work, and then no answer comes. */
const ANSWER_WITHIN_MILLISECONDS = 120_000;

/** Browsers offer service workers only over https, and may refuse them. */
async function activeWorker(): Promise<ServiceWorker | null | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  // A worker that is about to take over may replace one that does not know our message.
  const next = registration?.installing ?? registration?.waiting;
  while (next && next.state !== 'activated' && next.state !== 'redundant')
    await new Promise((resolve) => next.addEventListener('statechange', resolve, { once: true }));
  return registration?.active;
}

/**
 * Has the service worker put the server's release on the device, so that the app starts without a network. Resolves
 * with whether it is there now. That takes one request when it was there before.
 */
export async function keepApp(): Promise<boolean> {
  const worker = await activeWorker().catch(() => undefined);
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(KEEP_APP_MESSAGE, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data === true);
    setTimeout(resolve, ANSWER_WITHIN_MILLISECONDS, false);
  });
}

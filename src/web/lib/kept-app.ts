import { KEEP_APP_MESSAGE } from '../../common/releases';

/** A line may hang, and a browser may end a worker in the middle of its work. Then no answer comes. */
const ANSWER_WITHIN_MILLISECONDS = 120_000;

/** The server's present worker, once it has taken over. An older one may not know our message. */
async function newestWorker(): Promise<ServiceWorker | null | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update().catch(() => undefined);
  const next = registration?.installing ?? registration?.waiting;
  while (next && next.state !== 'activated' && next.state !== 'redundant')
    await new Promise((resolve) => next.addEventListener('statechange', resolve, { once: true }));
  return registration?.active;
}

async function askWorker(): Promise<boolean> {
  const worker = await newestWorker();
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(KEEP_APP_MESSAGE, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}

/**
 * Has the service worker put the server's release on the device, so that the app starts without a network. Resolves
 * with whether it is there now, which it never is in a browser that has no service workers or refuses them.
 */
export const keepApp = (): Promise<boolean> =>
  Promise.race([
    askWorker().catch(() => false),
    new Promise<boolean>((resolve) => setTimeout(resolve, ANSWER_WITHIN_MILLISECONDS, false)),
  ]);

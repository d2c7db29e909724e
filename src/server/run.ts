import { buildAcademy } from './app';
import { HOUR, MINUTE, SECOND } from './platform/clock';
import { errorCode, errorText, OperatorError } from './platform/errors';
import { repeat } from './platform/jobs/repeat';
import { runDueJobs } from './platform/jobs/worker';
import type { Services } from './platform/services';

const JOB_POLL = SECOND / 2;
const REMINDER_POLL = 5 * MINUTE;
/** How long requests may take to finish on shutdown. A video stream or an upload would never end by itself. */
const GRACE = 4 * SECOND;

function listenFailure(error: unknown, { host, port }: Services['config']): OperatorError {
  if (errorCode(error) === 'EADDRINUSE') {
    return new OperatorError(`PORT ${port} is in use. Stop the other program, or choose another PORT.`);
  }
  return new OperatorError(`The server cannot listen on HOST ${host} and PORT ${port}: ${errorText(error)}.`);
}

/** Listens and works off jobs. The function that it returns stops both, letting what is under way finish. */
export async function runAcademy(services: Services): Promise<() => Promise<void>> {
  const { config, log } = services;
  const { http, lanes, sweep, remind } = await buildAcademy(services);
  try {
    await http.listen({ host: config.host, port: config.port });
  } catch (error) {
    throw listenFailure(error, config);
  }

  const stop = new AbortController();
  const background = [
    ...lanes.map((lane) => repeat(JOB_POLL, stop.signal, log, () => runDueJobs(services, lane, stop.signal))),
    repeat(HOUR, stop.signal, log, sweep),
    repeat(REMINDER_POLL, stop.signal, log, remind),
  ];

  return async () => {
    stop.abort();
    const cutOff = setTimeout(() => http.server.closeAllConnections(), GRACE);
    await Promise.all([http.close(), ...background]);
    clearTimeout(cutOff);
  };
}

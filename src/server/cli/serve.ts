import type { Command } from 'commander';
import { hasAdministrator } from '../features/accounts/administrators';
import { issueLink } from '../features/accounts/one-time-links';
import type { Services } from '../platform/services';
import { withServices } from './with-services';

/** The listeners stay, because Ctrl+C reaches us twice under npm: from the terminal, and passed on. */
const stopSignal = () =>
  new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });

export async function serveUntilStopped(services: Services, greeting: string[]): Promise<void> {
  const stopped = stopSignal();
  const { runAcademy } = await import('../run');
  const stop = await runAcademy(services);
  console.log(['', `WildHeart Academy is running at ${services.config.baseUrl}`, ...greeting, ''].join('\n'));
  await stopped;
  await stop();
}

async function serve(services: Services): Promise<void> {
  const setUp = (await hasAdministrator(services.db))
    ? []
    : ['', 'Create the first administrator with this one-time link:', `  ${await issueLink(services, 'setup')}`];
  await serveUntilStopped(services, setUp);
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('bring the database up to date and run the academy')
    .action(() => withServices(serve));
}

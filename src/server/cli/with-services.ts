import { followChanges } from '../areas/office/follow-changes';
import { readConfig, type Config } from '../platform/config';
import { readEnvironment } from '../platform/env-file';
import { openServices, type Services } from '../platform/services';

export async function withServices(
  work: (services: Services) => Promise<void>,
  config: Config = readConfig(readEnvironment()),
): Promise<void> {
  const services = await openServices(config);
  followChanges(services);
  try {
    await work(services);
  } finally {
    await services.db.destroy();
  }
}

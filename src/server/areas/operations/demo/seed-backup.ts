import path from 'node:path';
import type { Services } from '../../../platform/services';
import { readStored, writeStored } from '../../site/settings/store';
import { ownKey } from '../offsite/connect';
import { readDestination, sheetIdOf, type OffsiteSettings } from '../offsite/destination';
import { resticVersion } from '../offsite/restic';
import { noteInHistory } from '../offsite/state';

/** Lets a folder of the demo play the second place, once. The running server then really backs up into it. */
export async function seedBackup(services: Services): Promise<void> {
  const { db, config } = services;
  const { hasDemoBackup } = await readStored(db, { hasDemoBackup: false });
  if (hasDemoBackup || (await readDestination(services)) || !(await resticVersion())) return;

  const place = { repository: path.join(config.dataDir, 'beispiel-sicherung'), variables: {} };
  const key = await ownKey(services);
  await noteInHistory(db, place.repository, { confirmedSheet: sheetIdOf({ ...place, key }) });
  const settings: OffsiteSettings = { offsiteRepository: { ...place, enteredBy: 'operator' }, offsiteKey: key };
  await writeStored(db, { ...settings, hasDemoBackup: true });
}

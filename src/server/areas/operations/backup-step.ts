import type { Services } from '../../platform/services';
import { readDismissals } from './alerts/alerts';
import { readBackupHistory } from './backups/history';
import { readOffsiteState } from './offsite/state';

/** The coach's first step of backups: she holds the sheet of an off-site backup, or backs up in another way. */
export async function isBackupStepDone(services: Services): Promise<boolean> {
  const { db } = services;
  const { isSetUp, isKeyConfirmed } = await readOffsiteState(services);
  if (isSetUp) return isKeyConfirmed;
  return (await readBackupHistory(db)).lastBackupAt > 0 || 'no-offsite' in (await readDismissals(db));
}

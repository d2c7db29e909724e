import type { CheckResult } from '../../../../contracts/operations/checkup';
import { addDays, dayOf } from '../../../../common/days';
import { timeWithoutJump } from '../../../platform/clock-watch';
import type { Services } from '../../../platform/services';
import { findMissingFiles } from '../backups/missing';
import { isNightlyOverdue, latestNightlyDay } from '../backups/nights';
import { readBackupState } from '../backups/state';

export async function checkNightly(services: Services): Promise<CheckResult> {
  const { nightlyFailure, dataFault } = await readBackupState(services);
  const cause = dataFault?.text ?? nightlyFailure?.detail;
  if (cause) return { code: 'nightly-failed', detail: cause };
  const latest = await latestNightlyDay(services);
  if (await isNightlyOverdue(services, latest)) return { code: 'nightly-old', detail: latest };
  return { code: latest >= addDays(dayOf(services.clock()), -1) ? 'nightly-ok' : 'nightly-not-yet', detail: latest };
}

export async function checkMissingFiles(services: Services): Promise<CheckResult | undefined> {
  const missing = await findMissingFiles(services);
  return missing[0] && { code: 'files-missing', detail: missing[0].key, amount: missing.length, files: missing };
}

export async function checkClock(services: Services): Promise<CheckResult | undefined> {
  const expected = await timeWithoutJump(services);
  return expected === undefined ? undefined : { code: 'clock-jumped', detail: dayOf(expected) };
}

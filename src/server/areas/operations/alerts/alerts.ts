import { alertKinds, type Alert } from '../../../../contracts/operations/alerts';
import { noteIfDamage, readDataFault } from '../../../platform/data-faults';
import type { Db } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { readStored, editSettings, writeStored } from '../../site/settings/store';
import { localCopyAlerts, offsiteAlerts, dataAlerts } from './backup-alerts';
import { diskAlerts, mailAlerts, webhookAlerts, encodingAlerts } from './running-alerts';
import { calendarAlerts } from './calendar-alerts';
import { connectionAlerts } from './connection-alerts';
import { mailingAlerts } from './mailing-alerts';

type Dismissals = Partial<Record<Alert['kind'], string>>;

const sources = [
  diskAlerts,
  localCopyAlerts,
  offsiteAlerts,
  mailAlerts,
  mailingAlerts,
  webhookAlerts,
  encodingAlerts,
  connectionAlerts,
  calendarAlerts,
];

export const readDismissals = async (db: Db): Promise<Dismissals> =>
  (await readStored(db, { dismissedAlerts: {} })).dismissedAlerts;

export const dismiss = (db: Db, kind: Alert['kind'], mark: string): Promise<void> =>
  editSettings(db, async (trx) =>
    writeStored(trx, { dismissedAlerts: { ...(await readDismissals(trx)), [kind]: mark } }),
  );

/** What is going wrong right now. Nothing is stored, so an alert ends with its cause. */
export async function readAlerts(services: Services): Promise<Alert[]> {
  /** One failing source must not hide what the others have found, least of all a damaged database. */
  const passOver = (error: unknown) => {
    noteIfDamage(services, error);
    if (!readDataFault(services)) services.log.error({ err: error }, 'A source of alerts failed');
    return undefined;
  };
  const found: Alert[] = [];
  for (const source of sources) found.push(...((await source(services).catch(passOver)) ?? []));
  const dismissed = await readDismissals(services.db).catch(passOver);
  return [...dataAlerts(services), ...found]
    .filter(({ kind, dismissal }) => !dismissal || dismissal.mark !== dismissed?.[kind])
    .sort((a, b) => alertKinds.indexOf(a.kind) - alertKinds.indexOf(b.kind));
}

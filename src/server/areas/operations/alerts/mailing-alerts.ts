import { counted } from '../../../../common/amounts';
import { routes } from '../../../../common/paths';
import type { Alert } from '../../../../contracts/operations/alerts';
import type { Services } from '../../../platform/services';
import { readHeldIds } from '../../coaching/mailings/scheduled';

export async function mailingAlerts({ db, clock }: Services): Promise<Alert[]> {
  const { length } = await readHeldIds(db, clock());
  if (length === 0) return [];
  return [
    {
      kind: 'mailing-held',
      urgent: true,
      title: `${counted(length, 'geplante E-Mail wartet', 'geplante E-Mails warten')} auf dich`,
      advice: 'Die geplante Zeit ist vorbei. Sieh nach, ob der Text noch passt: Dann sende, plane neu oder verwirf.',
      link: { label: 'Zu den E-Mails', path: routes.mails },
    },
  ];
}

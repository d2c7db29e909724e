import { pathTo } from '../../../../common/paths';
import type { Alert } from '../../../../contracts/operations/alerts';
import type { Services } from '../../../platform/services';
import { isOpen, readOffers, titleOf } from '../../connections/signup/pages';
import { readDeadWebhooks } from '../../connections/webhooks/log';

const link = { label: 'Zu den Verbindungen', path: pathTo.settings('verbindungen') };

const quoted = (names: string[]) => names.map((name) => `„${name}“`).join(', ');

export async function connectionAlerts({ db }: Services): Promise<Alert[]> {
  const alerts: Alert[] = [];
  const dead = await readDeadWebhooks(db);
  if (dead.length > 0)
    alerts.push({
      kind: 'webhook-dead',
      urgent: true,
      title: `Meldungen an ${quoted(dead.map(({ name }) => name))} kommen nicht an`,
      advice:
        'Prüfe, ob die Automation dort noch eingeschaltet ist und die Adresse stimmt. Danach kannst du alles Liegengebliebene noch einmal senden.',
      link,
      dismissal: { label: 'Ausblenden', mark: String(Math.max(...dead.map(({ latestId }) => latestId))) },
    });

  // Whoever archives a package means to close its page.
  const closed = (await readOffers(db)).filter(
    (offer) => offer.page?.is_on && offer.obstacle !== 'archived' && !isOpen(offer),
  );
  if (closed.length > 0)
    alerts.push({
      kind: 'signup-closed',
      urgent: false,
      title: `Bei ${quoted(closed.map(titleOf))} kann sich niemand mehr anmelden`,
      advice:
        'Das Paket hat sich geändert, deshalb haben wir seine Anmeldeseite vorsichtshalber geschlossen. Öffne sie wieder oder schalte sie aus.',
      link,
    });
  return alerts;
}

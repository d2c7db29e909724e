import { counted, formatBytes } from '../../../../common/amounts';
import { formatAppointment } from '../../../../common/german';
import { pathTo, routes } from '../../../../common/paths';
import type { Processing } from '../../../../contracts/content/processing';
import type { Alert } from '../../../../contracts/operations/alerts';
import { providerNames } from '../../../../contracts/sales/purchases';
import { isoTime, MINUTE } from '../../../platform/clock';
import { sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { readProcessing, standstillSince } from '../../content/encoding/processing';
import { freeBytes, LOW_SPACE_BYTES } from '../../content/media/free-space';
import { readMailTrouble, type MailTrouble } from '../../messaging/trouble';
import { readRefusals } from '../../sales/refusals';

/** A mail server may be gone for a moment without anybody having to act. */
const MAIL_PATIENCE = 15 * MINUTE;

export async function diskAlerts({ config: { dataDir } }: Services): Promise<Alert[]> {
  const free = await freeBytes(dataDir);
  if (free >= LOW_SPACE_BYTES) return [];
  return [
    {
      kind: 'disk',
      urgent: true,
      title: free === 0 ? 'Die Festplatte ist voll' : `Auf der Festplatte sind nur noch ${formatBytes(free)} frei`,
      advice:
        'Ohne Platz lassen sich keine Videos hochladen, und zuletzt wird nichts mehr gespeichert. Lösche alte Aufzeichnungen und leere den Papierkorb, oder lass die Festplatte vergrößern.',
      link: { label: 'Zum Papierkorb', path: pathTo.settings('dateien') },
      forOperator: `The disk of ${dataDir} has ${Math.floor(free / 1024 ** 2)} MiB left for videos.`,
    },
  ];
}

const mailAdvice: Partial<Record<MailTrouble['cause'], string>> = {
  login: 'Der Mailserver lehnt die Anmeldung ab. Trage das Passwort neu ein, dann geht alles Wartende raus.',
  sender:
    'Der Mailserver sendet nicht für deine Absenderadresse. Trage die Adresse ein, die zu deinem Postfach gehört.',
  'too-many':
    'Dein E-Mail-Anbieter nimmt nichts mehr an. Frag ihn, wie viele E-Mails du senden darfst, und trage das als Limit ein.',
};

export async function mailAlerts(services: Services): Promise<Alert[]> {
  const trouble = await readMailTrouble(services);
  // A missing mail server is one of her first steps, and the dashboard names it there.
  if (!trouble || trouble.cause === 'no-server') return [];
  const { cause, since, detail = '' } = trouble;
  // A refused login is not tried again, so waiting would not help.
  if (cause !== 'login' && since > services.clock() - MAIL_PATIENCE) return [];
  // A mail about alerts must not keep itself true by waiting.
  const ownMails = await services.db
    .selectFrom('mails')
    .select('id')
    .where('status', '=', 'queued')
    .where('claim', 'like', '{"kind":"alerts"%')
    .execute();
  const waiting = trouble.waiting - ownMails.length;
  if (waiting === 0) return [];
  const advice =
    mailAdvice[cause] ??
    'Der Mailserver ist nicht zu erreichen oder nimmt sie nicht an. Eine Testmail zeigt dir, woran es liegt.';
  return [
    {
      kind: 'mail',
      urgent: true,
      title: `${counted(waiting, 'E-Mail geht', 'E-Mails gehen')} nicht raus`,
      advice: `Seit ${formatAppointment(since)}, bleiben auch Einladungen und Passwort-Links liegen. ${advice}`,
      link: { label: 'Zum Mailserver', path: pathTo.settings('mail') },
      forOperator: `Mail has not left since ${isoTime(since)} (${cause}): ${detail}`,
    },
  ];
}

export async function webhookAlerts(services: Services): Promise<Alert[]> {
  return (await readRefusals(services)).map(({ provider, count, last_at }) => {
    const name = providerNames[provider];
    const secret = provider === 'stripe' ? 'Signatur-Geheimnis' : 'IPN-Kennwort';
    return {
      kind: `${provider}-refused`,
      urgent: true,
      title: `${counted(count, 'Meldung', 'Meldungen')} von ${name} ${count === 1 ? 'wurde' : 'wurden'} abgewiesen`,
      advice: `Zuletzt am ${formatAppointment(last_at)}. Wer gerade kauft, bekommt vielleicht keinen Zugang. Trage das ${secret} aus ${name} hier neu ein und lass die Meldungen dort noch einmal senden. Zeigt ${name} keine Fehler, kamen sie von Fremden.`,
      link: { label: 'Zum Verkauf', path: pathTo.settings('verkauf') },
      dismissal: { label: 'Erledigt', mark: `${count} ${last_at}` },
    };
  });
}

export async function encodingAlerts(services: Services): Promise<Alert[]> {
  const binned = await services.db.selectFrom('recordings').select('id').where('kept_id', 'is not', null).execute();
  const inBin = new Set(binned.map(({ id }) => id));
  const unfinished = (await readProcessing(services.db)).filter(
    ({ videoId, recordingId, isWelcome }) => videoId ?? isWelcome ?? (recordingId && !inBin.has(recordingId)),
  );
  const failed = unfinished.filter(({ problem }) => problem);
  const waiting = unfinished.length - failed.length;
  const since = waiting > 0 ? await standstillSince(services) : undefined;
  const alerts: Alert[] = [];
  if (since !== undefined)
    alerts.push({
      kind: 'encoding-stuck',
      urgent: true,
      title: `${counted(waiting, 'Video wartet', 'Videos warten')} vergeblich auf die Umwandlung`,
      advice: `Seit ${formatAppointment(since)}, arbeitet der Server an keinem. Du musst nichts neu hochladen.`,
      forOperator:
        'Encoding jobs are due, and no process takes them. With "serve --no-encoding", "wildheart worker" has to run.',
    });
  if (failed.length > 0)
    alerts.push({
      kind: 'encoding-failed',
      urgent: false,
      title: `${counted(failed.length, 'Video ließ', 'Videos ließen')} sich nicht umwandeln`,
      advice:
        'Beim Video steht, woran es liegt. Dort kannst du es noch einmal versuchen oder eine andere Datei hochladen.',
      link: await linkToFirst(services, failed),
      forOperator: failed.some(({ problem }) => problem !== 'video-broken')
        ? `Encoding failed with: ${[...new Set(failed.map(({ problem }) => problem))].join(', ')}. Run "wildheart doctor".`
        : undefined,
      dismissal: { label: 'Ausblenden', mark: sha256(failed.map(({ mediaId }) => mediaId).join()) },
    });
  return alerts;
}

async function linkToFirst({ db }: Services, failed: Processing[]): Promise<Alert['link']> {
  if (failed.some(({ isWelcome }) => isWelcome))
    return { label: 'Zum Willkommensvideo', path: pathTo.settings('ueber-dich') };
  const videoId = failed.find((each) => each.videoId)?.videoId ?? 0;
  const video = await db.selectFrom('videos').select('module_id').where('id', '=', videoId).executeTakeFirst();
  return video
    ? { label: 'Zum Modul', path: pathTo.packageEditor('modul', video.module_id) }
    : { label: 'Zu den Aufzeichnungen', path: routes.recordings };
}

import type { MailReceipt } from '../../contracts/messaging/mail';
import { counted, formatDayAndMonth, formatTime } from './formats';
import { refetch, type Stale } from './queries';
import { sessionStore } from './session';
import { toast } from './toasts';

/** What was mailed: one mail with its article, and the plural, as in `['Die Einladung', 'Einladungen']`. */
type MailNames = [one: string, many: string];

/** The sentence that tells the coach what became of her mails, and a tone that suits a `Notice`. */
export function describeReceipt(
  { queued, serverState }: MailReceipt,
  [one, many]: MailNames = ['Die E-Mail', 'E-Mails'],
) {
  if (queued === 0) return { tone: 'warning', text: 'Es wurde keine E-Mail gesendet.' } as const;
  const subject = queued === 1 ? one : counted(queued, many, many);
  const [is, waits] = queued === 1 ? ['ist', 'wartet'] : ['sind', 'warten'];
  const seesMails = !sessionStore.get().user?.assistant;
  const text = {
    working: `${subject} ${is} unterwegs.`,
    untested: `${subject} ${is} unterwegs.${seesMails ? ' Ob dein Mailserver funktioniert, siehst du gleich unter „E-Mails“.' : ''}`,
    failing: `${subject} ${waits} noch, weil dein Mailserver zurzeit nichts annimmt.`,
    none: `${subject} ${is} nicht gesendet, weil kein Mailserver eingetragen ist.`,
  }[serverState];
  return { tone: serverState === 'failing' || serverState === 'none' ? 'warning' : 'done', text } as const;
}

const MINUTE = 60_000;

/** A sentence about when mails will have gone. Empty if that is unknown, or only a moment away. */
export function describeThroughAt(throughAt: string | undefined): string {
  if (!throughAt || Date.parse(throughAt) < Date.now() + MINUTE) return '';
  const time = new Date(Math.ceil(Date.parse(throughAt) / MINUTE) * MINUTE);
  const day = formatDayAndMonth(time);
  return `Voraussichtlich fertig ${day === formatDayAndMonth(new Date()) ? 'heute' : `am ${day}`} um ${formatTime(time)} Uhr.`;
}

/** `showSaved` for a change that sends mail. `saved` is a sentence about what else has happened. */
export async function showMailed(stale: Stale, receipt: MailReceipt, names?: MailNames, saved = ''): Promise<void> {
  const { tone, text } = describeReceipt(receipt, names);
  toast[tone === 'done' ? 'success' : 'notice'](`${saved} ${text}`.trim());
  await refetch(...stale);
}

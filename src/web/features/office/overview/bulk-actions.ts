import type { MailReceipt } from '../../../../contracts/messaging/mail';
import type { LeftOut } from '../../../../contracts/messaging/outbox';
import * as calls from '../../../../contracts/office/need-actions';
import { DAYS_TO_RESPOND, getToday, type RowName } from '../../../../contracts/office/needs';
import { api } from '../../../lib/api';
import { counted } from '../../../lib/formats';
import { describeReceipt } from '../../../lib/mail-receipt';
import { refetch } from '../../../lib/queries';
import { showSaved } from '../../../lib/saving';
import { customerCalls } from '../../../lib/stale';

/** What the coach is told after a bulk action. */
export interface BulkResult {
  title: string;
  /** What became of its mails. */
  receipt?: ReturnType<typeof describeReceipt>;
  skipped: calls.Skipped[];
  undo?: () => Promise<void>;
}

async function inBatches<Item>(items: Item[], send: (batch: Item[]) => Promise<calls.Outcome>): Promise<calls.Outcome> {
  const all: calls.Outcome = { done: [], skipped: [] };
  for (let first = 0; first < items.length; first += calls.ROWS_AT_ONCE) {
    const { done, skipped } = await send(items.slice(first, first + calls.ROWS_AT_ONCE));
    all.done.push(...done);
    all.skipped.push(...skipped);
  }
  return all;
}

const hide = (all: RowName[], days: number) =>
  inBatches(all, (rows) => api(calls.putOffNeeds, { input: { rows, days } }));

export async function putOffRows(all: RowName[], days: number): Promise<BulkResult> {
  const { done, skipped } = await hide(all, days);
  await refetch(getToday);
  async function undo(): Promise<void> {
    await inBatches(all, (rows) => api(calls.bringBackNeeds, { input: { rows } }));
    await showSaved([getToday], 'Alles ist wieder auf der Liste');
  }
  const title = `${counted(done.length, 'Eintrag ist', 'Einträge sind')} zurückgestellt`;
  return { title, skipped, undo: done.length > 0 ? undo : undefined };
}

/** Only the rows of those whom the mail has reached. */
export const putOffAfterMail = (rows: RowName[], leftOut: LeftOut[]) =>
  hide(
    rows.filter((row) => !leftOut.some(({ id }) => id === row.id)),
    DAYS_TO_RESPOND,
  );

export async function inviteCustomers(ids: number[]): Promise<BulkResult> {
  const mail: MailReceipt = { queued: 0, serverState: 'working' };
  const { skipped } = await inBatches(ids, async (customers) => {
    const outcome = await api(calls.inviteAgain, { input: { customers } });
    Object.assign(mail, outcome.mail, { queued: mail.queued + outcome.mail.queued });
    return outcome;
  });
  await refetch(...customerCalls);
  const receipt = describeReceipt(mail, ['Die Einladung', 'Einladungen']);
  if (receipt.tone !== 'done') return { title: 'Noch ist niemand neu eingeladen', receipt, skipped };
  return { title: `${counted(mail.queued, 'Person ist', 'Personen sind')} erneut eingeladen`, receipt, skipped };
}

const mark = (ids: number[], sent: boolean) =>
  inBatches(ids, (customers) => api(calls.markParcels, { input: { customers, sent } }));

export async function tickOffParcels(ids: number[]): Promise<BulkResult> {
  const { done, skipped } = await mark(ids, true);
  await refetch(...customerCalls);
  async function undo(): Promise<void> {
    await mark(done, false);
    await showSaved(customerCalls, 'Die Pakete stehen wieder auf der Liste');
  }
  if (done.length === 0) return { title: 'Kein Paket wurde abgehakt', skipped };
  return { title: `${counted(done.length, 'Paket ist', 'Pakete sind')} als verschickt abgehakt`, skipped, undo };
}

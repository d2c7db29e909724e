import type { MailBody } from '../../../contracts/messaging/outbox';
import type { Row } from '../../platform/db/schema';
import type { MailLinkPurpose } from '../../platform/db/security-tables';
import type { Services } from '../../platform/services';
import { MAIL_FOLDER } from '../../platform/storage/folders';
import { readUnlessLost } from '../../platform/storage/storage';
import { portraitKey, readCoach, readPortraitName } from '../site/branding/coach';
import { logoKey, readLogo } from '../site/branding/logo';
import { readSettings } from '../site/settings/settings';
import { ifStillTrue, type MailChecks } from './claims';
import { withoutAddresses } from './failures';
import { writeCalendarFile } from './calendar-file';
import type { Letterhead, Signature } from './layout';
import { finished, noteFailure, noteSent } from './outcomes';
import { readdressed } from './recipients';
import { renderEml, type Mail, type SmtpFailure, type SmtpServer } from './transport';

export interface DeliveryHooks {
  /** Returns undefined if the mail's recipient is no longer the address of its user. */
  issueLink: (to: Row<'mails'>, purpose: MailLinkPurpose) => Promise<{ url: string; code?: string } | undefined>;
  /** The checks of all areas. */
  mailChecks: () => MailChecks[];
}

/** How one mail leaves. Without a `server`, it is written to a file. */
export interface WayOut {
  from: Mail['from'];
  server?: SmtpServer;
  send: (server: SmtpServer, mail: Mail) => Promise<SmtpFailure | undefined>;
}

export async function readLetterhead(services: Services): Promise<Letterhead> {
  const { academyName, accentColor } = await readSettings(services.db);
  const logo = await readLogo(services.db);
  const png = logo && (await readUnlessLost(services.storage, logoKey(logo.name)));
  return { name: academyName, accent: accentColor, logo: png ? { ...logo, png } : undefined };
}

async function readSignature(services: Services, signedBy?: string): Promise<Signature | undefined> {
  if (signedBy) return { name: signedBy };
  const coach = await readCoach(services.db);
  if (!coach) return undefined;
  const portrait = await readPortraitName(services.db);
  return {
    name: coach.name,
    jpeg: portrait ? await readUnlessLost(services.storage, portraitKey(portrait)) : undefined,
  };
}

async function writeToFile(services: Services, row: Row<'mails'>, mail: Mail): Promise<void> {
  const written = new Date(row.created_at).toISOString().replace(/\D/g, '').slice(0, 14);
  const file_key = `${MAIL_FOLDER}/${written}-${String(row.id).padStart(6, '0')}.eml`;
  const recordFileKey = services.db.updateTable('mails').set({ file_key }).where('id', '=', row.id).returning('id');
  // The key is recorded before the file is written, so that a crash leaves no unknown file. Recording it again
  // afterwards shows whether the account was deleted meanwhile.
  await recordFileKey.execute();
  await services.storage.write(file_key, await renderEml(mail));
  if (!(await recordFileKey.executeTakeFirst())) await services.storage.remove(file_key);
  await services.db
    .updateTable('mails')
    .set(finished('written', services.clock()))
    .where((eb) => eb.and({ id: row.id, status: 'queued' }))
    .execute();
}

/** The mail's body with its link filled in, or undefined when there can be no link. */
async function bodyToSend(row: Row<'mails'>, hooks: DeliveryHooks): Promise<MailBody | undefined> {
  const body = JSON.parse(row.body) as MailBody;
  if (!row.password_link || !body.button) return body;
  const link = await hooks.issueLink(row, row.password_link);
  return link && { ...body, button: { ...body.button, url: link.url }, code: link.code };
}

async function drop({ db, clock }: Services, { id, user_id, occasion }: Row<'mails'>): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await trx.updateTable('mails').set(finished('dropped', clock())).where('id', '=', id).execute();
    // The mail was never sent, so its occasion is freed in case it comes due again.
    await trx.deleteFrom('mail_occasions').where('user_id', '=', user_id).where('occasion', '=', occasion).execute();
  });
}

/** Decides whether a mail is still true and whom it goes to, tries to send it, and records what came of that. */
export async function deliver(services: Services, hooks: DeliveryHooks, way: WayOut, queued: Row<'mails'>) {
  const { db, clock } = services;
  const user = await db.selectFrom('users').selectAll().where('id', '=', queued.user_id).executeTakeFirst();
  const checked = await ifStillTrue(hooks.mailChecks(), { mail: queued, user });
  const row = checked && (await readdressed(db, { mail: checked, user }));
  const body = row && (await bodyToSend(row, hooks));
  if (!row || !body) return drop(services, queued);

  const { recipient, reply_to, subject } = row;
  const signature = row.to_coach ? undefined : await readSignature(services, body.signedBy);
  const letterhead = { ...(await readLetterhead(services)), signature };
  // The sender's address is often the coach's own, and a calendar takes no invitation from its owner.
  const organizer = row.to_coach ? `academy@${new URL(services.config.baseUrl).hostname}` : way.from.address;
  const calendarFile =
    body.appointment &&
    (await writeCalendarFile(body.appointment, { academyName: letterhead.name, organizer, recipient }, clock()));
  const mail = {
    from: way.from,
    to: recipient,
    replyTo: reply_to ?? undefined,
    subject,
    body,
    letterhead,
    calendarFile,
  };
  // A reminder is marked before it is sent, because after a crash nobody knows whether it arrived.
  const mark = way.server && row.bulk_kind === 'reminder' && finished('unconfirmed', clock());
  const isStillWanted = await db
    .updateTable('mails')
    .set({ recipient, reply_to, subject, body: row.body, ...mark })
    .where((eb) => eb.and({ id: row.id, status: 'queued' }))
    .returning('id')
    .executeTakeFirst();
  if (!isStillWanted) return;

  if (!way.server) return writeToFile(services, row, mail);
  const failure = await way.send(way.server, mail);
  if (!failure) return noteSent(services, way.server, { mail: row, user });
  services.log.warn(`Mail ${row.id} was not sent: ${withoutAddresses(failure.detail)}`);
  return noteFailure(services, way.server, { mail: row, user }, failure);
}

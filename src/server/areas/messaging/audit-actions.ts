import type { Input } from '../../../contracts/contract';
import { saveMailSettings } from '../../../contracts/messaging/mail';
import { discardMail, discardMailing, sendMailing, type Mailing } from '../../../contracts/messaging/outbox';
import type { Db } from '../../platform/db/schema';
import {
  logDescribed,
  logEdit,
  type AuditAction,
  type AuditSubject,
  type CallSoFar,
  type SubjectReader,
} from '../site/audit/actions';
import { yesOrNo } from '../site/audit/entries';
import { isChosenPeople, nameOfChosen } from './chosen-people';
import { readHourlyLimit, readMailServer } from './mail-server';

const recipientSubject: SubjectReader = async (db, id) => {
  const mail = await db.selectFrom('mails').select(['user_id', 'status']).where('id', '=', id).executeTakeFirst();
  return mail && { userId: mail.user_id ?? undefined, fields: { Verworfen: yesOrNo(mail.status === 'dropped') } };
};

/** Without its subject, which may hold a customer's name. */
const mailingSubject: SubjectReader = async (db, id, now) => ({
  fields: (await recipientSubject(db, id, now))?.fields,
});

/** Lists all that was saved, and not only what differs. */
async function serverSubject(db: Db, { input, soFar }: { input: Input<typeof saveMailSettings>; soFar?: CallSoFar }) {
  const server = soFar && (await readMailServer(db));
  return (
    server && {
      name: server.host,
      fields: {
        Port: String(server.port),
        Verschlüsselung: server.security === 'none' ? 'keine' : server.security.toUpperCase(),
        Benutzername: server.username,
        Absender: server.senderEmail,
        'E-Mails pro Stunde': String((await readHourlyLimit(db)) ?? 'ohne Limit'),
        Passwort: { secret: input.password ?? '' },
      },
    }
  );
}

function nameOfRecipients(to: Exclude<Mailing['to'], number>): string {
  if (isChosenPeople(to)) return nameOfChosen(to);
  if (typeof to !== 'string') return 'Ausgewählte Programme, Pakete oder Gruppen';
  return to === 'active' ? 'Alle aktiven Kunden' : to;
}

export const auditActions: AuditAction[] = [
  { contract: saveMailSettings, title: 'Mailserver gespeichert', readSubject: serverSubject },
  logDescribed(sendMailing, 'E-Mail geschrieben', ({ input: { to, subject }, output }): AuditSubject =>
    typeof to === 'number'
      ? { userId: to, fields: { Betreff: subject } }
      : {
          name: nameOfRecipients(to),
          fields: { Betreff: subject, Empfänger: String(output?.mail.queued ?? '') },
        },
  ),
  logEdit(discardMail, 'E-Mail verworfen', recipientSubject),
  logEdit(discardMailing, 'Rest einer Rundmail verworfen', mailingSubject),
];

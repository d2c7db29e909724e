import { createSavedReply, deleteSavedReply, updateSavedReply } from '../../../../contracts/coaching/saved-replies';
import { logCall, logCreation, logEdit, type AuditAction, type SubjectReader } from '../../site/audit/actions';
import { yesOrNo } from '../../site/audit/entries';
import { savedReplies } from './routes';

/** The text stays out of the log, since it may have begun as a reply to one customer. */
const savedReplySubject: SubjectReader = async (db, id) => {
  const reply = await savedReplies(db).where('id', '=', id).executeTakeFirst();
  if (!reply) return undefined;
  const { title, text, coach_only } = reply;
  return { name: title, fields: { Titel: title, Text: { secret: text }, 'Ohne Assistenz': yesOrNo(coach_only) } };
};

export const savedReplyAuditActions: AuditAction[] = [
  logCreation(createSavedReply, 'Antwortvorlage angelegt', 'saved_replies', savedReplySubject),
  logEdit(updateSavedReply, 'Antwortvorlage geändert', savedReplySubject),
  logCall(deleteSavedReply, 'Antwortvorlage gelöscht', savedReplySubject),
];

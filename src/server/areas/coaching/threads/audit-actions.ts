import { deleteReply, reopenThread, replyInThread, settleThread } from '../../../../contracts/coaching/threads';
import { logCall, type AuditAction, type SubjectReader } from '../../site/audit/actions';
import { coachThreads } from './subjects';

// An entry names the customer and nothing else, because it stays when she takes her answer back.

const threadOwner: SubjectReader = async (db, id) => {
  const thread = await coachThreads(db).select('user_id').where('id', '=', id).executeTakeFirst();
  return thread && { userId: thread.user_id };
};

const messageOwner: SubjectReader = async (db, id, now) => {
  const message = await db.selectFrom('thread_messages').select('thread_id').where('id', '=', id).executeTakeFirst();
  return message && threadOwner(db, message.thread_id, now);
};

export const threadAuditActions: AuditAction[] = [
  logCall(replyInThread, 'Im Gespräch geantwortet', threadOwner),
  logCall(settleThread, 'Gespräch als gelesen markiert', threadOwner),
  logCall(reopenThread, 'Gespräch wieder geöffnet', threadOwner),
  logCall(deleteReply, 'Nachricht im Gespräch gelöscht', messageOwner),
];

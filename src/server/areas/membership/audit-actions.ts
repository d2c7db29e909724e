import { formatDay } from '../../../common/german';
import { createEnrolment, deleteEnrolment } from '../../../contracts/membership/enrolments';
import {
  createGroup,
  updateGroup,
  addToGroup,
  removeFromGroup,
  deleteGroup,
} from '../../../contracts/membership/groups';
import { cancelAccessEnd, pauseTerm, resumeTerm, saveAccessEnd, saveTerm } from '../../../contracts/membership/term';
import { logCall, logCreation, logEdit, type AuditAction, type SubjectReader } from '../site/audit/actions';
import { accountFields } from './account-fields';
import { accessesOf } from './audience';
import { readGroups } from './groups';
import { readMember, readRules } from './members';
import { presentEnrolments } from './present';

/** An account together with its membership. */
export const customerSubject: SubjectReader = async (db, id, now) => {
  const user = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  return user && { userId: id, fields: accountFields(await readRules(db, now), await readMember(db, user, now)) };
};

/** The customer to whom a row of `table` belongs. */
export const ownerSubject =
  (table: 'requests' | 'coach_notes' | 'group_call_topics'): SubjectReader =>
  async (db, id, now) => {
    const row = await db.selectFrom(table).select('user_id').where('id', '=', id).executeTakeFirst();
    return row && customerSubject(db, row.user_id, now);
  };

/** The account, and the dates of her other enrolments, which `saveTerm` can change too. */
const termsSubject: SubjectReader = async (db, id, now) => {
  const user = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!user) return undefined;
  const [rules, member] = [await readRules(db, now), await readMember(db, user, now)];
  const others = presentEnrolments(member, rules)
    .filter((each) => !accessesOf(member).some(({ enrolmentId }) => enrolmentId === each.id))
    .map(
      ({ packageName, term }) =>
        `${packageName}, ${formatDay(term.start)} bis ${term.endless ? 'unbegrenzt' : formatDay(term.end)}`,
    );
  return { userId: id, fields: { ...accountFields(rules, member), 'Weitere Zugänge': others.join('; ') } };
};

const groupSubject: SubjectReader = async (db, id) => {
  const group = (await readGroups(db)).find((each) => each.id === id);
  if (!group) return undefined;
  const { name, startsOn, communityUrl, memberCount } = group;
  const Start = startsOn ? formatDay(startsOn) : '';
  return { name, fields: { Name: name, Start, Community: communityUrl, Mitglieder: String(memberCount) } };
};

export const auditActions: AuditAction[] = [
  logCreation(createGroup, 'Gruppe angelegt', 'groups', groupSubject),
  ...[updateGroup, addToGroup, removeFromGroup].map((contract) => logEdit(contract, 'Gruppe bearbeitet', groupSubject)),
  logCall(deleteGroup, 'Gruppe gelöscht', groupSubject),
  logEdit(createEnrolment, 'Zugang gegeben', termsSubject),
  logEdit(deleteEnrolment, 'Zugang zurückgenommen', termsSubject),
  logEdit(saveTerm, 'Laufzeit geändert', termsSubject),
  logEdit(pauseTerm, 'Laufzeit pausiert', customerSubject),
  logEdit(resumeTerm, 'Pause beendet', customerSubject),
  logEdit(saveAccessEnd, 'Ende des Zugangs festgelegt', customerSubject),
  logEdit(cancelAccessEnd, 'Ende des Zugangs aufgehoben', customerSubject),
];

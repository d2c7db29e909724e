import * as customerPage from '../../../contracts/office/customer-page';
import * as customers from '../../../contracts/office/customers';
import { buyerData, eraseBuyer } from '../../../contracts/office/buyers';
import { customerSubject, ownerSubject } from '../membership/audit-actions';
import {
  logCall,
  logCreation,
  logDescribed,
  logEdit,
  type AuditAction,
  type SubjectReader,
} from '../site/audit/actions';
import { deletedAccount, yesOrNo } from '../site/audit/entries';
import { findCallNote } from './customer-page/notes';
import { exportCustomers } from '../../../contracts/office/customer-files';
import { ownData, customerData } from '../../../contracts/office/privacy';

export const CUSTOMERS_EXPORTED = 'Kundenliste exportiert';
export const INVITATION_QUEUED = 'Einladung in den Versand gegeben';

const progressSubject: SubjectReader = async (db, id) => {
  const completions = await db.selectFrom('completions').select('video_id').where('user_id', '=', id).execute();
  return { userId: id, fields: { 'Abgeschlossene Videos': String(completions.length) } };
};

const accountSubject: SubjectReader = (db, id) =>
  db.selectFrom('users').select('id as userId').where('id', '=', id).executeTakeFirst();

/** A call's note is saved while it is typed, so only its first words and its removal make an entry. */
const callNoteAction: AuditAction = {
  contract: customerPage.saveCallNote,
  title: 'Notiz zu einem Call gespeichert',
  onlyIfChanged: true,
  readSubject: async (db, { params, input }: { params: { id: number }; input: { callId: number } }) => ({
    userId: params.id,
    fields: { 'Notiz vorhanden': yesOrNo(await findCallNote(db, params.id, input.callId)) },
  }),
};

export const auditActions: AuditAction[] = [
  logCreation(customers.createCustomer, 'Konto angelegt', 'users', customerSubject),
  logEdit(customers.updateCustomer, 'Konto bearbeitet', customerSubject),
  logEdit(customers.markCompleted, 'Als abgeschlossen markiert', customerSubject),
  logEdit(customers.markActive, 'Wieder aktiviert', customerSubject),
  ...[customers.deleteCustomer, customers.deleteCustomerByGet].map((contract) =>
    logDescribed(contract, 'Konto gelöscht', ({ params }) => ({ name: deletedAccount(params.id) })),
  ),
  logCall(ownData, 'Eigene Daten heruntergeladen'),
  logCall(exportCustomers, CUSTOMERS_EXPORTED),
  logCall(customerData, 'Datenauskunft heruntergeladen', accountSubject),
  logCall(buyerData, 'Datenauskunft zu einem Käufer ohne Konto heruntergeladen'),
  logCall(eraseBuyer, 'Käufer ohne Konto gelöscht'),
  logCall(customers.createInvitationLink, 'Einladungslink erstellt', customerSubject),
  ...[customers.resendInvitation, customers.sendInvitation].map((contract) =>
    logCall(contract, INVITATION_QUEUED, customerSubject),
  ),
  logEdit(customerPage.updateCustomerPage, 'Konto bearbeitet', customerSubject),
  logEdit(customerPage.setProgress, 'Fortschritt gesetzt', progressSubject),
  logCall(customerPage.resetProgress, 'Fortschritt zurückgesetzt', progressSubject),
  logCall(customerPage.createCoachNote, 'Notiz geschrieben', customerSubject),
  callNoteAction,
  logCall(customerPage.updateCoachNote, 'Notiz bearbeitet', ownerSubject('coach_notes')),
  logCall(customerPage.deleteCoachNote, 'Notiz gelöscht', ownerSubject('coach_notes')),
];

import { formatAppointment, formatCallDay, formatWeekly } from '../../../common/german';
import { formatRhythm } from '../../../common/rhythm';
import { createSeries, deleteSeries, updateSeries } from '../../../contracts/coaching/call-series';
import {
  cancelCall,
  deleteTopic,
  moveCall,
  restoreCall,
  saveCallRule,
  type GroupCall,
} from '../../../contracts/coaching/group-calls';
import { deleteOneToOneCall, recordOneToOneCall, updateOneToOneCall } from '../../../contracts/coaching/one-to-one';
import * as requests from '../../../contracts/coaching/requests';
import type { Call } from '../../../contracts/contract';
import { describeAudience } from '../content/catalog/audiences';
import { readCatalog } from '../content/catalog/catalog';
import { customerSubject, ownerSubject } from '../membership/audit-actions';
import {
  logCall,
  logCreation,
  logEdit,
  type AuditAction,
  type AuditSubject,
  type CallSoFar,
  type SubjectReader,
} from '../site/audit/actions';
import { yesOrNo } from '../site/audit/entries';
import { bookingAuditActions } from './booking/audit-actions';
import { findPlanOf, readCallPlan, readCallPlans } from './group-calls/plan';
import { callOfWeek } from './group-calls/schedule';
import { presentSeries } from './group-calls/series';
import { savedReplyAuditActions } from './saved-replies/audit-actions';
import { ownCalendarAuditActions } from './own-calendars/audit-actions';
import { mailingAuditActions } from './mailings/audit-actions';
import { threadAuditActions } from './threads/audit-actions';

const oneToOneCallSubject: SubjectReader = async (db, id) => {
  const call = await db.selectFrom('one_to_one_calls').selectAll().where('id', '=', id).executeTakeFirst();
  if (!call) return undefined;
  return {
    userId: call.user_id,
    fields: { Termin: formatAppointment(call.starts_at), Stattgefunden: yesOrNo(call.held) },
  };
};

/** The customer of a request, with her package and term. */
const askingCustomerSubject: SubjectReader = async (db, id, now) => {
  const { userId } = (await ownerSubject('requests')(db, id, now)) ?? {};
  return userId ? customerSubject(db, userId, now) : undefined;
};

const callRuleSubject: SubjectReader = async (db) => {
  const { rule } = await readCallPlan(db);
  return { fields: { Termin: formatWeekly(rule), Minuten: String(rule.minutes) } };
};

const seriesSubject: SubjectReader = async (db, id, now) => {
  const plan = (await readCallPlans(db)).find(({ series }) => series?.id === id);
  if (!plan) return undefined;
  const series = presentSeries(plan, now);
  return {
    name: series.title,
    fields: {
      Titel: series.title,
      Termin: formatRhythm(series),
      Minuten: String(series.minutes),
      Für: describeAudience(await readCatalog(db), series.audience),
      Link: { secret: series.link },
    },
  };
};

const logGroupCall = (contract: Call, title: string, describe: (call: GroupCall) => AuditSubject): AuditAction => ({
  contract,
  title,
  async readSubject(db, { params, soFar }: { params: { week: string }; soFar?: CallSoFar }, now) {
    const plan = soFar && (await findPlanOf(db, params.week));
    if (!plan) return undefined;
    const { name, fields } = describe(callOfWeek(plan, params.week, now));
    return { name: [plan.series?.title, name].filter(Boolean).join(', '), fields };
  },
});

export const auditActions: AuditAction[] = [
  logCreation(recordOneToOneCall, '1:1-Call eingetragen', 'one_to_one_calls', oneToOneCallSubject),
  logEdit(updateOneToOneCall, '1:1-Call geändert', oneToOneCallSubject),
  logCall(deleteOneToOneCall, '1:1-Call gelöscht', oneToOneCallSubject),
  ...bookingAuditActions,
  logCall(requests.replyToRequest, 'Anfrage beantwortet', ownerSubject('requests')),
  logCall(requests.acceptUpgrade, 'Paketwechsel angenommen', askingCustomerSubject),
  logCall(requests.declineUpgrade, 'Paketwechsel abgelehnt', ownerSubject('requests')),
  logCall(requests.closeRequest, 'Anfrage erledigt', ownerSubject('requests')),
  logCall(requests.reopenRequest, 'Anfrage wieder geöffnet', ownerSubject('requests')),
  ...threadAuditActions,
  ...savedReplyAuditActions,
  ...ownCalendarAuditActions,
  ...mailingAuditActions,
  logEdit(saveCallRule, 'Wochentermin geändert', callRuleSubject),
  logCreation(createSeries, 'Termin angelegt', 'call_series', seriesSubject),
  logEdit(updateSeries, 'Termin geändert', seriesSubject),
  logCall(deleteSeries, 'Termin gelöscht', seriesSubject),
  logGroupCall(moveCall, 'Gruppencall verschoben', (call) => ({
    name: formatCallDay(call.movedFrom ?? call.plannedAt),
    fields: { 'Neuer Termin': formatAppointment(call.startsAt) },
  })),
  logGroupCall(cancelCall, 'Gruppencall abgesagt', (call) => ({ name: formatCallDay(call.startsAt) })),
  logGroupCall(restoreCall, 'Gruppencall wieder angesetzt', (call) => ({ name: formatCallDay(call.startsAt) })),
  logCall(deleteTopic, 'Themenwunsch gelöscht', ownerSubject('group_call_topics')),
];

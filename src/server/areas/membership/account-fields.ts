import type { AuditChange } from '../../../contracts/office/audit';
import { formatDay } from '../../../common/german';
import { nameOfPackage } from '../../../common/package-name';
import { isAdministrator } from '../../platform/roles';
import { personFields } from '../accounts/audit-actions';
import { changesBetween, yesOrNo, type AuditFields } from '../site/audit/entries';
import { isClosedForPayment, mainEnrolment, type Access } from './access';
import { accessesOf } from './audience';
import type { Member } from './members';
import { groupOf, packageOf, type Rules } from './model';
import { termOf } from './term';

const closedFor = { 'payment-missed': 'Zahlung ausgeblieben', refunded: 'Erstattung' };

function accessFields(rules: Rules, { enrolments }: Member, access: Access): Record<string, string> {
  const { programmeId, term, barrier, heldPackageId } = access;
  const nameOf = (packageId: number) => nameOfPackage(packageOf(rules, packageId));
  // A running pause is left out, so that the log shows the new end once, when the pause is over.
  const { end } = termOf({ ...mainEnrolment(enrolments, rules, programmeId), paused_since: null }, rules.today);
  const noEnd = term.whilePaid ? 'solange bezahlt' : 'unbegrenzt';
  return {
    Paket: nameOf(access.packageId),
    'Ruht bis zur Zahlung': heldPackageId ? nameOf(heldPackageId) : '',
    Status: access.status === 'active' ? 'aktiv' : 'abgeschlossen',
    Gruppe: groupOf(rules, access.groupId)?.name ?? '',
    Start: formatDay(term.start),
    Ende: term.endless ? noEnd : formatDay(end),
    'Zugang endet nach dem': term.accessEndsOn ? formatDay(term.accessEndsOn) : '',
    'Pausiert seit': term.pausedSince ? formatDay(term.pausedSince) : '',
    'Zugang geschlossen': isClosedForPayment(barrier) ? closedFor[barrier] : '',
    'Alle Videos geöffnet': yesOrNo(access.everythingOpen),
  };
}

/** Each programme has fields of its own, which bear its name once there are several. */
export function accountFields(rules: Rules, user: Member): AuditFields {
  const fields = { ...personFields(user) };
  if (isAdministrator(user)) return fields;
  const { programmes } = rules.catalog;
  for (const { id, name } of programmes) {
    const access = accessesOf(user).find(({ programmeId }) => programmeId === id);
    const own = access ? accessFields(rules, user, access) : { Paket: '', 'Alle Videos geöffnet': 'nein' };
    for (const [field, value] of Object.entries(own))
      fields[programmes.length > 1 ? `${name}: ${field}` : field] = value;
  }
  return { ...fields, 'Willkommenspaket verschickt': yesOrNo(user.welcome_package_sent_on) };
}

export const accountChanges = (rules: Rules, before: Member | undefined, after: Member): AuditChange[] =>
  changesBetween(before && accountFields(rules, before), accountFields(rules, after));

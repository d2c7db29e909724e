import { isAdministrator } from '../../../platform/roles';
import { packageLabelled } from '../../content/catalog/catalog';
import { readProgressSummaries } from '../../learning/progress/summaries';
import { readMember, readRules } from '../../membership/members';
import { groupOf } from '../../membership/model';
import { statusCodes } from '../../membership/personal-data';
import { presentEnrolments } from '../../membership/present';
import type { DataSection } from '../../personal-data';

/** It lies here, and not with membership, because it shows progress too. */
export const enrolmentsSection: DataSection = {
  key: 'enrolments',
  title: 'Zugänge',
  labels: {
    programme: 'Programm',
    group: 'Gruppe',
    progressPercent: 'Fortschritt in Prozent',
    subscriptionEnd: 'Abo bezahlt bis',
    pausedSince: 'Pausiert seit',
    termStart: 'Start',
    termEnd: 'Ende',
    accessEndsOn: 'Zugang beendet zum',
    pausedDays: 'Tage in Pause',
    extraDays: 'Verlängert um Tage',
    grants: 'Grundlage',
    source: 'Durch',
    state: 'Stand',
    grantedOn: 'Seit',
  },
  codes: {
    status: statusCodes,
    source: {
      order: 'Kauf',
      coach: 'Von Hand eingetragen',
      import: 'Import',
      signup: 'Anmeldung',
      api: 'Verbundener Dienst',
    },
    state: { good: 'gilt', held: 'ruht', ended: 'beendet' },
  },
  async read(db, user, { now }) {
    if (isAdministrator(user)) return [];
    const member = await readMember(db, user, now);
    const stored = new Map(member.enrolments.map((each) => [each.id, each]));
    const rules = await readRules(db, now);
    const progressOf = await readProgressSummaries(db, rules.catalog, [member]);
    return presentEnrolments(member, rules).map(
      ({ id, package: label, groupId, programmeName, packageName, status, term, grants }) => ({
        programme: programmeName,
        package: packageName,
        group: groupOf(rules, groupId)?.name ?? null,
        status,
        progressPercent: progressOf({ id: member.id, packageId: packageLabelled(rules.catalog, label).id }).percentage
          .display,
        termStart: term.start,
        termEnd: term.endless ? null : term.end,
        accessEndsOn: term.accessEndsOn ?? null,
        subscriptionEnd: term.paidUntil ?? null,
        pausedSince: term.pausedSince ?? null,
        pausedDays: stored.get(id)?.paused_days ?? 0,
        extraDays: stored.get(id)?.extra_days ?? 0,
        grants: grants.map(({ source, packageName: name, state, grantedOn }) => ({
          source,
          package: name,
          state,
          grantedOn,
        })),
      }),
    );
  },
};

import { formatAppointment, formatCallDay, formatCallTime } from '../../../../common/german';
import type { MailName } from '../../../../common/mail-texts';
import { formatRhythm } from '../../../../common/rhythm';
import type { CallSeries, GroupCall } from '../../../../contracts/coaching/group-calls';
import type { Audience } from '../../../../contracts/membership/audience';

/** The mail that the coach is offered to send after changing a call: its template and placeholder values. */
export interface Announcement {
  name: MailName;
  values: Record<string, string>;
  /** The id of the changed call, `rule`, or `rule_` and the id of a series. */
  announces?: string;
  /** For news of a series that no longer exists. */
  audience?: Audience;
}

const mailNames = {
  moved: { weekly: 'callMoved', further: 'eventMoved' },
  cancelled: { weekly: 'callCancelled', further: 'eventCancelled' },
  restored: { weekly: 'callRestored', further: 'eventRestored' },
} as const;

export const ofCall = (change: keyof typeof mailNames, call: GroupCall, values?: object): Announcement => ({
  name: mailNames[change][call.series ? 'further' : 'weekly'],
  announces: call.week,
  values: {
    titel: call.series?.title ?? '',
    tag: formatCallDay(call.startsAt),
    uhrzeit: formatCallTime(call.startsAt),
    ...values,
  },
});

export const ofMove = (before: GroupCall, moved: GroupCall): Announcement =>
  ofCall('moved', moved, { bisher: formatAppointment(before.startsAt), neu: formatAppointment(moved.startsAt) });

/** A single event is announced by its call, so that the mail is dropped if that is moved before it leaves. */
export const ofSeries = (series: CallSeries, next: GroupCall): Announcement => ({
  name: 'eventPlanned',
  announces: series.everyWeeks === 0 ? next.week : `rule_${series.id}`,
  values: { titel: series.title, termin: formatRhythm(series) },
});

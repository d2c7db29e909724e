import { daysBetween } from '../../../../common/days';
import { DAY } from '../../../platform/clock';
import { memoize, memoizePerObject } from '../../../platform/memoize';
import type { CatalogPackage } from '../../content/catalog/catalog';
import { lessonsToFinish } from '../../learning/ending/attendance';
import { outlineOf } from '../../learning/progress/outline';
import type { Outline } from '../../learning/progress/progress';
import type { CustomerSummary } from '../../learning/progress/summaries';
import { dayCountOf } from '../../learning/release/count';
import { endOfWait } from '../../learning/release/waiting';
import type { Access } from '../../membership/access';
import { isGivenByHand } from '../../membership/grants';
import type { Enrolment } from '../../membership/model';
import type { NextLesson } from './next-lessons';
import type { Joining, Participant, Plan } from './participant';

export interface Surveyed {
  id: number;
  lastActiveAt: number | null;
  access: Access;
  enrolments: Enrolment[];
  pack: CatalogPackage;
  summary: CustomerSummary;
}

/** A module that she has moved on from stays done when the coach adds a lesson to it. */
const doneModulesOf = memoizePerObject((outline: Outline) =>
  memoizePerObject(({ passed, doneCounts }: CustomerSummary) => {
    const done = outline.filter(({ videoIds }, index) => index < passed || doneCounts[index] === videoIds.length);
    return new Set(done.map(({ id }) => id));
  }),
);

const MOST_DAYS = 4000;

/** Returns a function that turns what is stored about a customer into what the figures know of her. */
export function describer(now: number, today: string, finishers: ReadonlySet<number>) {
  const ago = memoize((day: string) => daysBetween(day, today), MOST_DAYS);
  const timeAgo = (time: number | null | undefined) => (time ? (now - time) / DAY : Infinity);

  const planOf = memoizePerObject((pack: CatalogPackage): Plan => {
    const filled = outlineOf(pack.modules).filter(({ videoIds }) => videoIds.length > 0);
    return {
      modules: filled.map(({ id, release }) => ({
        id,
        afterDays: release && 'afterDays' in release ? release.afterDays : undefined,
        dateAgo: release && 'on' in release ? ago(release.on) : undefined,
      })),
      isFreeOrder: pack.order === 'free',
      hasEnd: lessonsToFinish(pack) !== undefined,
    };
  });

  function joiningsOf(enrolments: Enrolment[]): Joining[] {
    const joinings: Joining[] = [];
    for (const { programme_id, starts_on, grants } of enrolments)
      for (const grant of grants) {
        if (grant.state === 'ended') continue;
        // An import or the coach may enter today what began long ago.
        const day = isGivenByHand(grant) && starts_on < grant.granted_on ? starts_on : grant.granted_on;
        joinings.push({ programmeId: programme_id, ago: ago(day), isFree: grant.source === 'signup' });
      }
    return joinings;
  }

  function nextOf({ access, enrolments, summary }: Surveyed, next: NextLesson | undefined): Participant['next'] {
    if (summary.current === undefined || next?.lessonId === undefined) return undefined;
    const { start } = access.term;
    const opened = endOfWait(summary, access, enrolments) ?? start;
    return {
      lessonId: next.lessonId,
      openAgo: Math.min(ago(start), ago(access.resumedOn ?? start), ago(opened)),
      lastCompletionAgo: timeAgo(next.lastCompletionAt),
    };
  }

  return (surveyed: Surveyed, next: NextLesson | undefined): Participant => {
    const { id, access, enrolments, pack, summary } = surveyed;
    const { enrolmentId, term } = access;
    const plan = planOf(pack);
    return {
      id,
      plan,
      startAgo: ago(dayCountOf({ enrolments, enrolmentId, today }).firstDay),
      endAgo: term.endless ? undefined : -term.daysLeft,
      isCompleted: access.status === 'completed',
      hasAccess: !access.barrier,
      lastVisitAgo: timeAgo(surveyed.lastActiveAt),
      doneModules: doneModulesOf(outlineOf(pack.modules))(summary),
      hasFinished: finishers.has(id) || (plan.hasEnd && summary.current === undefined),
      next: nextOf(surveyed, next),
      joinings: joiningsOf(enrolments),
    };
  };
}

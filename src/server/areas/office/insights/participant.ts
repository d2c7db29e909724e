import { insightRules } from '../../../../common/insights';

// What the figures know of a customer. Every day is given as "days ago": 0 is today, and tomorrow is -1.

interface PlannedModule {
  id: number;
  /** Its rule, if it has one: so many days after her first, or on one date for everybody. */
  afterDays?: number;
  dateAgo?: number;
}

/** A package's modules that have a lesson, in order. */
export interface Plan {
  modules: PlannedModule[];
  isFreeOrder: boolean;
  /** None of its modules or lessons is still empty, so it can be finished. */
  hasEnd: boolean;
}

export interface Joining {
  programmeId: number;
  ago: number;
  /** She signed up by herself, for nothing. */
  isFree: boolean;
}

/** Somebody whose term in the programme has begun, and who is neither paused nor shut out over a payment. */
export interface Participant {
  id: number;
  plan: Plan;
  /** Her first day, moved by pauses and by earlier terms. */
  startAgo: number;
  /** Her term's last day. Absent for one without an end. */
  endAgo?: number;
  /** The coach has moved her to the completed customers. */
  isCompleted: boolean;
  hasAccess: boolean;
  /** In days with their fractions. Infinity if she has never been here. */
  lastVisitAgo: number;
  doneModules: ReadonlySet<number>;
  hasFinished: boolean;
  /** Her first lesson that is not done, since when she can open it, and when she last completed one. */
  next?: { lessonId: number; openAgo: number; lastCompletionAgo: number };
  /** Each time that she was given a programme, this one included, unless it was refunded. */
  joinings: Joining[];
}

/** The pace that is expected where neither a rule nor a term sets one. */
const DAYS_PER_MODULE = 7;

/**
 * Tells for each of her modules when it was released, and when it was due. Without a rule a module is released from her
 * first day, but nobody does a course of months in a week, so it is due at its even share of her term.
 */
export function walkModules(
  { plan, startAgo, endAgo }: Participant,
  visit: (moduleId: number, releasedAgo: number, dueAgo: number) => void,
): void {
  const { modules, isFreeOrder } = plan;
  const pace = endAgo === undefined ? DAYS_PER_MODULE : (startAgo - endAgo) / modules.length;
  let [releasedAgo, dueAgo] = [startAgo, startAgo];
  modules.forEach(({ id, afterDays, dateAgo = Infinity }, index) => {
    const ruledAgo = afterDays === undefined ? dateAgo : startAgo - afterDays;
    // A date from before her start sets her no pace.
    const hasRule = ruledAgo <= startAgo;
    // Unless the order is free, no module comes before the one in front of it.
    releasedAgo = Math.min(isFreeOrder ? startAgo : releasedAgo, ruledAgo);
    dueAgo = Math.min(isFreeOrder ? startAgo : dueAgo, hasRule ? ruledAgo : startAgo - Math.floor(index * pace));
    visit(id, releasedAgo, dueAgo);
  });
}

/**
 * The last day of her time in the programme, once that is over. Without a term's end, it is over when she has had her
 * weeks for every module. Nothing says when the coach completed her, so that counts as today.
 */
export function endedAgo(participant: Participant): number | undefined {
  let { endAgo } = participant;
  if (endAgo === undefined) {
    let lastDueAgo = participant.startAgo;
    walkModules(participant, (_id, _releasedAgo, dueAgo) => (lastDueAgo = Math.min(lastDueAgo, dueAgo)));
    endAgo = lastDueAgo - insightRules.moduleDays + 1;
  }
  if (endAgo > 0) return endAgo;
  return participant.isCompleted ? 0 : undefined;
}

/** She is active, has access, and her term runs. */
export const isUnderWay = ({ hasAccess, isCompleted, endAgo = 0 }: Participant): boolean =>
  hasAccess && !isCompleted && endAgo <= 0;

/** Whether she took part within so many days. With no end to her term, a visit counts as taking part. */
export const tookPartWithin = (participant: Participant, days: number): boolean =>
  (endedAgo(participant) ?? 0) <= days || (participant.endAgo === undefined && participant.lastVisitAgo <= days);

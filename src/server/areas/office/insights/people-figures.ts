import { insightRules } from '../../../../common/insights';
import type { Insights } from '../../../../contracts/office/insights';
import { endedAgo, isUnderWay, walkModules, type Joining, type Participant } from './participant';

export function countActivity(participants: Participant[]): Insights['activity'] {
  const activity: Insights['activity'] = { active: [], away: [] };
  for (const participant of participants)
    if (isUnderWay(participant))
      activity[participant.lastVisitAgo <= insightRules.activeDays ? 'active' : 'away'].push(participant.id);
  return activity;
}

function couldHaveFinished(participant: Participant, ended: number): boolean {
  let isAllReleased = true;
  walkModules(participant, (_id, releasedAgo) => (isAllReleased &&= releasedAgo >= ended));
  return participant.plan.hasEnd && isAllReleased;
}

/** Whoever finishes early counts only when her time is over, as the others do, or the quick would flatter the share. */
export function countFinishing(participants: Participant[]): Insights['finishing'] {
  const finishing: Insights['finishing'] = { finished: [], unfinished: [], early: [] };
  for (const participant of participants) {
    const ended = endedAgo(participant);
    if (participant.hasFinished) finishing[ended === undefined ? 'early' : 'finished'].push(participant.id);
    else if (ended !== undefined && couldHaveFinished(participant, ended)) finishing.unfinished.push(participant.id);
  }
  return finishing;
}

/** What she got on the same day came as a bundle, unless she began here for nothing. */
const comesAfter = (first: Joining, other: Joining) =>
  other.ago < first.ago || (other.ago === first.ago && first.isFree);

/** The programmes that she went on to in time. Undefined if she had all that are `onOffer` before. */
function wentOnTo({ joinings }: Participant, programmeId: number, onOffer: number[], ended = -Infinity) {
  const [first] = joinings.filter((each) => each.programmeId === programmeId).sort((a, b) => b.ago - a.ago);
  if (!first) return undefined;
  const others = joinings.filter((each) => each.programmeId !== programmeId && !each.isFree);
  const hadBefore = (id: number) => others.some((each) => each.programmeId === id && !comesAfter(first, each));
  const next = others.filter((each) => !hadBefore(each.programmeId) && each.ago >= ended - insightRules.onwardDays);
  return next.length === 0 && onOffer.every(hadBefore) ? undefined : next.map((each) => each.programmeId);
}

/** `onOffer` are the other programmes that can be had today. `byProgramme` has those who count, by where they went. */
export function countOnward(participants: Participant[], programmeId: number, onOffer: number[]) {
  const onward = { wentOn: [] as number[], didNot: [] as number[], early: [] as number[] };
  const byProgramme = new Map<number, Set<number>>();
  for (const participant of participants) {
    const { id } = participant;
    const ended = endedAgo(participant);
    const next = wentOnTo(participant, programmeId, onOffer, ended);
    if (!next) continue;
    if (ended === undefined || ended < insightRules.onwardDays) {
      if (next.length > 0) onward.early.push(id);
      continue;
    }
    onward[next.length > 0 ? 'wentOn' : 'didNot'].push(id);
    for (const each of next) byProgramme.set(each, (byProgramme.get(each) ?? new Set<number>()).add(id));
  }
  return { ...onward, byProgramme };
}

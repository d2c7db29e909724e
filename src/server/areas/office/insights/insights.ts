import { addMonths, daysBetween } from '../../../../common/days';
import { insightPeriods } from '../../../../common/insights';
import type { Params } from '../../../../contracts/contract';
import type { getInsights, Insights } from '../../../../contracts/office/insights';
import { DAY } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { pace } from '../../../platform/pace';
import type { Catalog } from '../../content/catalog/catalog';
import { readRules } from '../../membership/members';
import { summarizeWaits } from './answer-times';
import { countModules, countStuck } from './course-figures';
import { lessonsWithCurve } from './curves';
import { tookPartWithin, type Participant } from './participant';
import { countActivity, countFinishing, countOnward } from './people-figures';
import { surveyProgramme } from './survey';
import { readWaits } from './waits';

const DEFAULT_PERIOD = '12';

const withId = <T extends { id: number }>(all: T[], wanted: string) => all.find(({ id }) => String(id) === wanted);

function onwardFrom({ programmes }: Catalog, programmeId: number, participants: Participant[]): Insights['onward'] {
  const onOffer = programmes.filter(({ id, archived }) => id !== programmeId && !archived).map(({ id }) => id);
  if (onOffer.length === 0) return undefined;
  const { byProgramme, ...onward } = countOnward(participants, programmeId, onOffer);
  const targets = programmes.map(({ id, name }) => ({ id, name, people: [...(byProgramme.get(id) ?? [])] }));
  return { ...onward, programmes: mostPeopleFirst(targets) };
}

const mostPeopleFirst = <T extends { people: number[] }>(rows: T[]) =>
  rows.filter(({ people }) => people.length > 0).sort((a, b) => b.people.length - a.people.length);

function courseFigures(catalog: Catalog, programme: number, participants: Participant[]) {
  const modules = catalog.modules.filter(({ programmeId }) => programmeId === programme);
  const counts = countModules(participants);
  const { base, stuckAt } = countStuck(participants);
  const lessons = modules.flatMap(({ videos }, index) =>
    videos.map(({ id, name, kind }) => ({ id, name, kind, moduleNumber: index + 1, people: stuckAt(id) })),
  );
  return {
    modules: modules.flatMap(({ id, name }, index) => {
      const own = counts.get(id);
      return own ? { id, name, number: index + 1, ...own } : [];
    }),
    stuck: { base, lessons: mostPeopleFirst(lessons) },
    videoIds: lessonsWithCurve(catalog, programme).map(({ id }) => id),
  };
}

/** A choice that does not exist, as in a link to a group that was deleted since, gives way to the default. */
export async function readInsights(db: Db, wanted: Params<typeof getInsights>, now: number): Promise<Insights> {
  const rules = await readRules(db, now);
  const { catalog, today } = rules;
  const { programmes } = catalog;
  const { id: programme } = found(
    withId(programmes, wanted.programme) ?? programmes.find(({ archived }) => !archived) ?? programmes[0],
  );
  const groups = catalog.groups.filter(({ programmeId }) => programmeId === programme);
  const group = withId(groups, wanted.group)?.id;
  const { members, participants, leftOut, firstDay } = await surveyProgramme(db, rules, { programme, group }, now);

  // A period that reaches back beyond the programme's first day would only repeat "all".
  const periods = insightPeriods.filter((each) => each === 'all' || addMonths(today, -Number(each)) > firstDay);
  const period =
    periods.find((each) => each === wanted.period) ?? periods.find((each) => each === DEFAULT_PERIOD) ?? 'all';
  const days = period === 'all' ? Infinity : daysBetween(addMonths(today, -Number(period)), today);
  const within = participants.filter((each) => tookPartWithin(each, days));

  const course = courseFigures(catalog, programme, within);
  await pace();
  const waits = await readWaits(db, { programmeId: programme, people: members }, Math.max(0, now - days * DAY), now);
  return {
    choices: { programmes, groups, periods },
    chosen: { programme, group, period },
    members: members.size,
    leftOut,
    activity: countActivity(participants),
    finishing: countFinishing(within),
    onward: onwardFrom(catalog, programme, within),
    answerTimes: summarizeWaits(waits),
    ...course,
  };
}

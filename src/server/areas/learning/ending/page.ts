import { addMonths, dayOf } from '../../../../common/days';
import { commonValues } from '../../../../common/mail-texts';
import { fillIn } from '../../../../common/placeholders';
import type { Ending } from '../../../../contracts/learning/ending';
import type { Db } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import { packagesIn, programmeById, readCatalog, type Catalog } from '../../content/catalog/catalog';
import { accessesOf } from '../../membership/audience';
import type { Member } from '../../membership/members';
import { readSettings } from '../../site/settings/settings';
import { readOwnAnswers } from '../answers/reading';
import { playableIds } from '../progress/outline';
import { readAttendance, readFinish, type Attendance } from './attendance';
import { comparisonsOf } from './comparisons';
import { presentFeedback } from './feedback';
import { offerFor } from './offer';
import { readEndingSettings } from './settings';

/** The coach's previews are those of somebody who finishes the programme's smallest package today. */
export function sampleFinisher(catalog: Catalog, programmeId: number, now: number) {
  const [pack] = packagesIn(catalog, programmeId);
  const attendance: Attendance = {
    started_on: addMonths(dayOf(now), -3),
    finished_on: dayOf(now),
    module_count: pack?.modules.length ?? 0,
    lesson_count: playableIds(pack?.modules ?? []).length,
  };
  return { person: { firstname: 'Anna', lastname: 'Beispiel' }, attendance, heldIds: pack ? [pack.details.id] : [] };
}

export async function readEnding(db: Db, member: Member, programmeId: number, now: number): Promise<Ending | null> {
  const catalog = await readCatalog(db);
  const { person, attendance, heldIds } = isAdministrator(member)
    ? sampleFinisher(catalog, programmeId, now)
    : {
        person: member,
        attendance: await readAttendance(db, catalog, member, programmeId),
        heldIds: accessesOf(member).map(({ heldPackageId, packageId }) => heldPackageId ?? packageId),
      };
  const feedback = presentFeedback(await readFinish(db, member.id, programmeId));
  if (!attendance && feedback.answers.length === 0) return null;
  const ending = { programmeId, programmeName: programmeById(catalog, programmeId).name, feedback };
  if (!attendance) return ending;

  const settings = await readEndingSettings(db, catalog, programmeId);
  const values = { ...commonValues(person, (await readSettings(db)).academyName), programm: ending.programmeName };
  const answers = (await readOwnAnswers(db, member.id)).filter((own) => own.programmeId === programmeId);
  const finish = {
    finishedOn: attendance.finished_on,
    moduleCount: attendance.module_count,
    lessonCount: attendance.lesson_count,
    farewell: fillIn(settings.farewell, values),
    comparisons: comparisonsOf(answers),
    questions: settings.questions,
    hasCertificate: settings.certificate,
    offer: offerFor(catalog, programmeId, settings, heldIds),
  };
  return { ...ending, finish };
}

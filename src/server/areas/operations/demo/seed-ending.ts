import { DAY } from '../../../platform/clock';
import type { Services } from '../../../platform/services';
import { packageById } from '../../content/catalog/catalog';
import { storeAnswer } from '../../learning/answers/saving';
import { readCourse } from '../../learning/course/course';
import { feedbackOf } from '../../learning/ending/feedback';
import { changeEndingSettings } from '../../learning/ending/settings';
import { readMember, type Member } from '../../membership/members';
import { readStored, writeStored } from '../../site/settings/store';
import { samplePerson } from './sample-people';

const INDEX = 4;
/** The first sample customer who has done all her lessons. */
export const finisher = { index: INDEX, username: samplePerson(INDEX).username, role: 'Customer who has finished' };

const FAREWELL = `Liebe {vorname},

weißt du noch, wie du angefangen hast? Seitdem hast du hingeschaut, ausprobiert und bist immer wieder zurückgekommen. Das war mutig.

Was du geübt hast, gehört jetzt dir. Ich bin froh, dass ich dich ein Stück begleiten durfte. (Dies ist ein Beispieltext.)`;

const FIRST_AND_LAST = {
  text: [
    'Ich möchte abends nicht mehr so leer sein. Ich sage zu allem Ja und weiß gar nicht, was ich selbst will.',
    'Ich frage mich zuerst, ob ich will. Letzte Woche habe ich Nein gesagt und danach gut geschlafen.',
  ],
  scale: [1, 4],
};

const FEEDBACK = [
  'Ich nehme mich selbst wieder ernst, und meine Familie merkt es auch. (Beispiel)',
  'Die kurzen Übungen und dass ich in meinem Tempo gehen durfte.',
];

async function seedAnswers({ db, clock }: Services, member: Member): Promise<void> {
  const course = await readCourse(db, member);
  const { modules } = packageById(course.catalog, member.packageId);
  const questions = modules.flatMap(({ videos }) => videos.flatMap((video) => video.questions));
  const times = [Date.parse(member.term.start) + 2 * DAY, Math.min(clock(), Date.parse(member.term.end)) - DAY];
  for (const [kind, values] of Object.entries(FIRST_AND_LAST)) {
    const ofKind = questions.filter((question) => question.kind === kind);
    for (const [index, question] of [ofKind[0], ofKind.at(-1)].entries())
      if (question) await storeAnswer(db, course, question.id, { value: values[index] }, times[index] ?? clock());
  }
}

/** A farewell and a certificate for the first programme, and one finisher's answers and feedback. */
export async function seedEnding(services: Services): Promise<void> {
  const { db, clock } = services;
  if ((await readStored(db, { demoEnding: false })).demoEnding) return;
  const user = await db.selectFrom('users').selectAll().where('username', '=', finisher.username).executeTakeFirst();
  if (!user) return;
  const member = await readMember(db, user, clock());
  const { questions } = await changeEndingSettings(db, member.programmeId, {
    farewell: FAREWELL,
    certificate: true,
    certificateText: 'Ein Beispielprogramm über Selbstvertrauen, gesunde Grenzen und die eigenen Werte.',
  });
  // A demo that has been played with may have closed her access or reset her progress.
  if (!member.barrier && (await readCourse(db, member)).progress.percentage.display === 100) {
    await seedAnswers(services, member);
    const feedback = feedbackOf(services, member, member.programmeId);
    await feedback.send(FEEDBACK.map((text, index) => ({ question: questions[index] ?? '', text })));
    await feedback.permit('first-name');
  }
  await writeStored(db, { demoEnding: true });
}

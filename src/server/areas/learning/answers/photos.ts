import type { Input } from '../../../../contracts/contract';
import type { saveAnswerPhoto } from '../../../../contracts/learning/answers';
import { invalid, refuse } from '../../../platform/errors';
import { imageTask } from '../../../platform/heavy/image-task';
import { inSubprocess } from '../../../platform/heavy/subprocess';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { removeOnFailure } from '../../../platform/storage/removal';
import type { Course } from '../course/course';
import type convert from './photo.subprocess';
import { askedOf } from './places';
import { photoKey, type AnswerRow } from './reading';
import { lockAnswerTo, replaceContent } from './rows';
import { requireSeen } from './saving';
import { setShared } from './sharing';

export const toPhoto = inSubprocess<typeof convert>(
  imageTask(new URL('./photo.subprocess.ts', import.meta.url), 'photo'),
);

/** A form turns every line break into CR LF. */
const withPlainBreaks = (text: string) => text.replace(/\r\n?/g, '\n');

export async function storePhoto(
  { db, storage, clock }: Services,
  course: Course,
  questionId: number,
  { basis, shared, question, file }: Input<typeof saveAnswerPhoto> & { file: string | undefined },
): Promise<AnswerRow> {
  const asked = askedOf(course, questionId);
  if (asked.question.kind !== 'photo') throw invalid({ photo: 'invalid' });
  if (!file) throw invalid({ photo: 'required' });
  if (question !== undefined && withPlainBreaks(question) !== withPlainBreaks(asked.question.text))
    throw refuse('question-changed');
  const { jpeg, ...size } = await toPhoto(file, 'page');
  const name = `${randomName()}.jpg`;
  await storage.write(photoKey(name), jpeg);
  return removeOnFailure(storage, photoKey(name), () =>
    db.transaction().execute(async (trx) => {
      const now = clock();
      let row = await lockAnswerTo(trx, course.user.id, asked, '', now);
      if (row.photo_name) requireSeen(row, basis === undefined ? undefined : Number(basis));
      if (shared === 'false') row = await setShared(trx, course, row, false, now);
      row = await replaceContent(trx, row, { value: JSON.stringify(size), photo_name: name }, now);
      return shared === 'true' ? setShared(trx, course, row, true, now) : row;
    }),
  );
}

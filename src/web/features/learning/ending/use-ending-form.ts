import * as z from 'zod/mini';
import { limits } from '../../../../common/limits';
import { endingLimits } from '../../../../common/ending';
import { message } from '../../../../contracts/fields';
import { getEnding } from '../../../../contracts/learning/ending';
import {
  endingSettings,
  getEndingSettings,
  listFinishers,
  listFinishesOfCustomer,
  saveEndingSettings,
  type EndingSettings,
} from '../../../../contracts/learning/ending-office';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { showSaved } from '../../../lib/saving';

const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

const fitsAsQuestions = (text: string) =>
  linesOf(text).length <= endingLimits.questions && linesOf(text).every(({ length }) => length <= limits.nameLength);

/** The form holds the questions as one text with a line each, and the package as a select's value. */
const schema = z.extend(endingSettings, {
  questions: message.check(z.refine(fitsAsQuestions, 'too-long')),
  offerPackage: z.string(),
});

const asFields = (settings: EndingSettings): z.output<typeof schema> => ({
  ...settings,
  questions: settings.questions.join('\n'),
  offerPackage: String(settings.offerPackage ?? ''),
});

export function useEndingForm(programmeId: number, settings: EndingSettings) {
  const callForm = useCallForm({
    schema,
    defaultValues: asFields(settings),
    async send(values): Promise<void> {
      const { questions, offerPackage, ...others } = callForm.changed(values);
      const input = {
        ...others,
        questions: questions === undefined ? undefined : linesOf(questions),
        offerPackage: offerPackage === undefined ? undefined : Number(offerPackage) || null,
      };
      callForm.form.reset(asFields(await api(saveEndingSettings, { params: { id: programmeId }, input })));
      await showSaved([getEndingSettings, getEnding, listFinishers, listFinishesOfCustomer]);
    },
  });
  return { ...callForm, draft: useDraft(`ending/${programmeId}`, callForm.form) };
}

export type EndingForm = ReturnType<typeof useEndingForm>;

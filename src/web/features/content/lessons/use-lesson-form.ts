import { useRef } from 'react';
import * as z from 'zod/mini';
import { createVideo, updateVideo } from '../../../../contracts/content/catalog';
import { richText, type Question } from '../../../../contracts/content/questions';
import { requiredLine } from '../../../../contracts/fields';
import { getVideo, type Lesson } from '../../../../contracts/learning/watching';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { isWritten } from '../../../lib/lessons';
import { texts } from '../../../lib/texts';
import { saveContent } from '../editor/edits';
import { useOverwriteGuard } from '../editor/overwrite-warning';
import { isComplete, newQuestion, toEdited, toWritten, type EditedQuestion } from './edited-questions';

/** A lesson that exists, or the kind of a new one. */
export type Subject = Lesson | 'text' | 'exercise';

// The form holds the questions as one JSON text, so that they are changed, kept and brought back as a whole.
export const parseQuestions = (json: string) => JSON.parse(json) as EditedQuestion[];
const jsonOf = (questions: Question[] = []) => JSON.stringify(questions.map(toEdited));

const schema = z.object({
  name: requiredLine,
  text: richText,
  questions: z.string().check(z.refine((json) => parseQuestions(json).every(isComplete))),
});

function valuesOf(subject: Subject): z.output<typeof schema> {
  if (typeof subject === 'object')
    return { name: subject.name, text: subject.text, questions: jsonOf(subject.questions) };
  return { name: '', text: '', questions: JSON.stringify(subject === 'exercise' ? [newQuestion('text', [])] : []) };
}

function successOf(wasPublished: boolean, draft: boolean | undefined): string {
  if (draft) return 'Der Entwurf ist gespeichert';
  return wasPublished ? texts.changesSaved : 'Die Lektion ist veröffentlicht';
}

interface LessonFormOptions {
  moduleId: number;
  subject: Subject;
  onSaved: (saved: { id: number; draft?: boolean }) => void;
}

export function useLessonForm({ moduleId, subject, onSaved }: LessonFormOptions) {
  const lesson = typeof subject === 'object' ? subject : undefined;
  // Set by the button that sends the form. Undefined leaves the lesson as visible as it is.
  const asDraft = useRef<boolean>(undefined);
  const guard = useOverwriteGuard(async () =>
    valuesOf(lesson ? await api(getVideo, { params: { id: lesson.id } }) : subject),
  );

  const { form, changed, ...rest } = useCallForm({
    schema,
    defaultValues: valuesOf(subject),
    async send(values) {
      const questions = parseQuestions(values.questions).map(toWritten);
      // Without both, it would turn into a video that has no file yet.
      if ((!lesson || isWritten(lesson)) && values.text.trim() === '' && questions.length === 0) {
        form.setError(
          'text',
          { message: 'Bitte schreib einen Text oder füge eine Frage hinzu.' },
          { shouldFocus: true },
        );
        return;
      }
      const draft = asDraft.current;
      const edits = changed(values);
      if (lesson && !(await guard.allows(edits, form.formState.defaultValues))) return;
      const call = lesson
        ? api(updateVideo, {
            params: { id: lesson.id },
            input: { ...edits, questions: edits.questions === undefined ? undefined : questions, draft },
          })
        : api(createVideo, { params: { id: moduleId }, input: { ...values, questions, draft } });
      const saved = await saveContent(call, (now) => successOf(!!lesson && !lesson.draft, now.draft));
      form.reset({ ...values, questions: jsonOf(saved.questions) });
      guard.saved();
      onSaved(saved);
    },
  });
  const unsent = useDraft(typeof subject === 'object' ? `lesson/${subject.id}` : `module/${moduleId}/${subject}`, form);
  return {
    form,
    ...rest,
    unsent,
    wouldOverwrite: guard.warns,
    sendAsDraft: (draft: boolean | undefined) => void (asDraft.current = draft),
  };
}

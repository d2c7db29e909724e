import { clsx } from 'clsx';
import { ExternalLink } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { pathTo } from '../../../../common/paths';
import { isWritten } from '../../../lib/lessons';
import { texts } from '../../../lib/texts';
import { Button, inNewTab, OutsideLink } from '../../../ui/button';
import { DraftNotice } from '../../../ui/draft-notice';
import { TextField } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { Popup } from '../../../ui/modal';
import { TextEditor } from '../../../ui/text-editor/text-editor';
import { OverwriteWarning } from '../editor/overwrite-warning';
import { QuestionsField } from './questions-field';
import { parseQuestions, useLessonForm, type Subject } from './use-lesson-form';

/** Enter in a one-line field would otherwise publish what is half written. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement && event.target.form === event.currentTarget)
    event.preventDefault();
}

function titleOf(subject: Subject): string {
  if (typeof subject === 'object') return isWritten(subject) ? subject.name : 'Text und Fragen';
  return subject === 'text' ? 'Neuer Text' : 'Neue Übung';
}

function leadOf(subject: Subject): string | undefined {
  if (typeof subject !== 'object') return undefined;
  if (subject.draft) return 'Entwurf: Deine Kunden sehen diese Lektion noch nicht.';
  return isWritten(subject) ? undefined : `Beides steht unter „${subject.name}“.`;
}

interface LessonFormProps {
  moduleId: number;
  subject: Subject;
  /** Below the form, for what is saved by itself, such as material. */
  children?: ReactNode;
  onSaved: (saved: { id: number; draft?: boolean }) => void;
  onClose: () => void;
}

/** Closing it keeps what was typed, which may be hours of work, and the next opening offers to discard that. */
export function LessonForm({ moduleId, subject, children, onSaved, onClose }: LessonFormProps) {
  const { form, field, onSubmit, pending, unsaved, unsent, wouldOverwrite, sendAsDraft } = useLessonForm({
    moduleId,
    subject,
    onSaved,
  });
  const lesson = typeof subject === 'object' ? subject : undefined;
  const isPublished = lesson !== undefined && !lesson.draft;
  const text = useController({ control: form.control, name: 'text' });
  const questions = useController({ control: form.control, name: 'questions' }).field;

  return (
    <Popup
      title={titleOf(subject)}
      lead={leadOf(subject)}
      wide
      focusPanel={!!lesson}
      hasUnsavedInput={unsaved}
      onClose={onClose}
    >
      <Form onSubmit={onSubmit} onKeyDown={ignoreEnter} autoComplete="off" className="sm:**:scroll-mb-24">
        <DraftNotice draft={unsent} />
        {(!lesson || isWritten(lesson)) && <TextField label="Titel" required {...field('name')} />}
        <TextEditor
          hint={
            subject === 'exercise' || lesson?.kind === 'exercise'
              ? 'Steht über den Fragen und darf leer bleiben.'
              : undefined
          }
          label="Text"
          {...text.field}
          error={text.fieldState.error?.message}
        />
        <QuestionsField
          moduleId={moduleId}
          questions={parseQuestions(questions.value)}
          wereAsked={isPublished && lesson.questions.length > 0}
          showsProblems={form.formState.isSubmitted}
          onChange={(edited) => questions.onChange(JSON.stringify(edited))}
        />
        {lesson && wouldOverwrite && <OverwriteWarning storedAt={pathTo.player(moduleId, lesson.id)} />}
        <div
          className={clsx(
            '-my-3 flex flex-col gap-3 py-3 sm:flex-row sm:flex-wrap sm:items-center',
            unsaved && '-bottom-6 z-10 -mx-1 border-hairline bg-card px-1 sm:sticky sm:border-t',
          )}
        >
          <SubmitButton pending={pending} onClick={() => sendAsDraft(isPublished ? undefined : false)}>
            {isPublished ? 'Speichern' : 'Veröffentlichen'}
          </SubmitButton>
          {!isPublished && (
            <Button type="submit" onClick={() => sendAsDraft(true)}>
              Als Entwurf speichern
            </Button>
          )}
          {lesson?.url && !unsaved && (
            <OutsideLink href={pathTo.player(moduleId, lesson.id)} {...inNewTab} icon={ExternalLink}>
              {texts.preview}
            </OutsideLink>
          )}
          {unsaved && <p className="text-center text-sm font-medium text-warning">Noch nicht gespeichert</p>}
        </div>
      </Form>
      {children && <div className="mt-6 flex flex-col gap-4">{children}</div>}
    </Popup>
  );
}

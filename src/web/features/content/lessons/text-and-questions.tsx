import { NotebookPen } from 'lucide-react';
import { useState } from 'react';
import type { Lesson } from '../../../../contracts/learning/watching';
import { counted } from '../../../lib/formats';
import { Button } from '../../../ui/button';
import { EditorSection } from '../editor/editor-section';
import { LessonForm } from './lesson-form';

/** What stands beneath a video or an audio file. */
export function TextAndQuestions({ moduleId, lesson }: { moduleId: number; lesson: Lesson }) {
  const [editing, setEditing] = useState(false);
  const { text, questions } = lesson;
  const parts = [text && 'Ein Text', questions.length > 0 && counted(questions.length, 'Frage', 'Fragen')];
  const summary = parts.filter(Boolean).join(' und ');
  return (
    <EditorSection title="Text und Fragen">
      <p className="mb-3 text-sm text-muted">
        {summary ? `${summary}.` : 'Gib deinen Kunden etwas zum Nachlesen oder Fragen für ihr Workbook mit.'}
      </p>
      <Button icon={NotebookPen} onClick={() => setEditing(true)}>
        {summary ? 'Text und Fragen ändern' : 'Text oder Fragen ergänzen'}
      </Button>
      {editing && (
        <LessonForm
          moduleId={moduleId}
          subject={lesson}
          onSaved={({ draft }) => setEditing(draft === true)}
          onClose={() => setEditing(false)}
        />
      )}
    </EditorSection>
  );
}

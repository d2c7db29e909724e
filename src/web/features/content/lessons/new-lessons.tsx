import { useState } from 'react';
import { Button } from '../../../ui/button';
import { lessonIcons } from '../../../ui/lesson-icons';
import { LessonForm } from './lesson-form';

/** `onDraft` gets the id of a new draft, so that she can go on with it and look at it. */
export function NewLessons({ moduleId, onDraft }: { moduleId: number; onDraft: (id: number) => void }) {
  const [kind, setKind] = useState<'text' | 'exercise'>();
  return (
    <div className="flex flex-wrap gap-3 *:grow">
      <Button icon={lessonIcons.text} onClick={() => setKind('text')}>
        Text schreiben
      </Button>
      <Button icon={lessonIcons.exercise} onClick={() => setKind('exercise')}>
        Übung anlegen
      </Button>
      {kind && (
        <LessonForm
          moduleId={moduleId}
          subject={kind}
          onSaved={({ id, draft }) => {
            setKind(undefined);
            if (draft) onDraft(id);
          }}
          onClose={() => setKind(undefined)}
        />
      )}
    </div>
  );
}

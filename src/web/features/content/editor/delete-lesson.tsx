import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteVideo } from '../../../../contracts/content/catalog';
import type { Video } from '../../../../contracts/content/content';
import { api } from '../../../lib/api';
import { lessonWord } from '../../../lib/lessons';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { BinHint } from './bin';
import { deleteContent } from './edits';

export function DeleteLesson({ video, hasQuestions }: { video: Video; hasQuestions: boolean }) {
  const [deleting, setDeleting] = useState(false);
  const success = `${video.kind ? 'Die Lektion' : 'Das Video'} ist gelöscht`;
  return (
    <div className="border-t border-hairline pt-4">
      <Button variant="danger" icon={Trash2} onClick={() => setDeleting(true)}>
        {lessonWord([video])} löschen
      </Button>
      {deleting && (
        <Confirmation
          title={`${lessonWord([video])} löschen?`}
          onConfirm={() => deleteContent(api(deleteVideo, { params: { id: video.id } }), success)}
          onClose={() => setDeleting(false)}
        >
          <p>Möchtest du „{video.name}“ wirklich löschen?</p>
          <p className="text-sm text-muted">
            {video.kind ? 'Sie verschwindet mit ihrem' : 'Es verschwindet mit seinem'} Material aus allen Paketen und
            zählt nicht mehr zum Fortschritt.
            {hasQuestions && ' Ihre Antworten behalten deine Kunden.'}
          </p>
          <BinHint />
        </Confirmation>
      )}
    </div>
  );
}

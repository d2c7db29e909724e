import { NotebookPen } from 'lucide-react';
import { routes } from '../../../../common/paths';
import { courseWords, hasOnlyVideos } from '../../../lib/lessons';
import { useUser } from '../../../lib/session';
import { ButtonLink } from '../../../ui/button';
import { EmptyState } from '../../../ui/states';

export function NoNotes() {
  const { pack } = useUser();
  const action = (
    <ButtonLink to={routes.modules} variant="filled">
      Zu deinen {courseWords(pack).many}
    </ButtonLink>
  );
  return (
    <EmptyState icon={NotebookPen} title="Hier ist Platz für deine Gedanken" action={action}>
      {hasOnlyVideos(pack)
        ? 'Unter jedem Video kannst du festhalten, was dich berührt. Wir merken uns die Stelle dazu.'
        : 'In jeder Lektion kannst du festhalten, was dich berührt. Hier findest du es wieder.'}
    </EmptyState>
  );
}

import { NotebookPen } from 'lucide-react';
import { routes } from '../../../../common/paths';
import { ButtonLink } from '../../../ui/button';
import { EmptyState } from '../../../ui/states';

export function NoNotes() {
  const action = (
    <ButtonLink to={routes.modules} variant="filled">
      Zu deinen Videos
    </ButtonLink>
  );
  return (
    <EmptyState icon={NotebookPen} title="Hier ist Platz für deine Gedanken" action={action}>
      Unter jedem Video kannst du festhalten, was dich berührt. Wir merken uns die Stelle dazu.
    </EmptyState>
  );
}

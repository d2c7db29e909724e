import { LockKeyhole } from 'lucide-react';
import { routes } from '../../common/paths';
import { useSessionRefresh } from '../lib/session-refresh';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { EmptyState } from '../ui/states';

/** Shown to an assistant in place of a page that she may not open. */
export default function CoachOnly() {
  useSessionRefresh();
  const back = (
    <ButtonLink to={routes.dashboard} variant="filled">
      Zum Dashboard
    </ButtonLink>
  );
  return (
    <Page title="Nicht für die Assistenz" narrow>
      <EmptyState icon={LockKeyhole} title="Diese Seite bleibt bei der Leitung" action={back}>
        Du kümmerst dich um Support, Kontaktdaten, Einladungen, Willkommenspakete und Termine. Brauchst du etwas von
        hier, frag bitte die Leitung der Academy.
      </EmptyState>
    </Page>
  );
}

import { Pencil } from 'lucide-react';
import { routes } from '../../common/paths';
import { WriteToPeople } from '../features/coaching/mailing/write-to-people';
import { FinisherList } from '../features/learning/ending/finisher-list';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';

export default function Finishers() {
  return (
    <Page
      title="Abschlüsse"
      lead="Wer alle Lektionen geschafft hat, und was dir deine Kunden zum Abschied sagen."
      actions={
        <ButtonLink to={routes.ending} icon={Pencil}>
          Abschluss gestalten
        </ButtonLink>
      }
      narrow
    >
      <FinisherList writeTo={(people) => <WriteToPeople people={people} />} />
    </Page>
  );
}

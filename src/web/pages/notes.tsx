import { Printer } from 'lucide-react';
import { NoNotes } from '../features/learning/notes/no-notes';
import { Notebook } from '../features/learning/notes/notebook';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { useNotes } from '../features/learning/notes/use-notes';
import { privatePlace } from '../lib/viewing';

export default function Notes() {
  const { query, notes } = useNotes();
  const printButton = (
    <Button icon={Printer} disabled={notes.length === 0} className="print:hidden" onClick={() => print()}>
      Drucken
    </Button>
  );
  return (
    <Page title="Meine Notizen" lead="Deine Notizen siehst nur du." smallAction={printButton} narrow>
      <Notebook notes={notes} />
      {privatePlace('notes') ?? <Loaded query={query}>{() => notes.length === 0 && <NoNotes />}</Loaded>}
    </Page>
  );
}

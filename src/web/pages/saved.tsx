import { SavedList } from '../features/learning/saved/saved-list';
import { Page } from '../ui/page';
import { privatePlace } from '../lib/viewing';

export default function Saved() {
  return (
    <Page title="Gespeichert" lead="Was du auf diesem Gerät auch ohne Netz dabeihast." narrow>
      {privatePlace('saved') ?? <SavedList />}
    </Page>
  );
}

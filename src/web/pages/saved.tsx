import { SavedList } from '../features/learning/saved/saved-list';
import { Page } from '../ui/page';

export default function Saved() {
  return (
    <Page title="Gespeichert" lead="Was du auf diesem Gerät auch ohne Netz dabeihast." narrow>
      <SavedList />
    </Page>
  );
}

import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { routes } from '../../common/paths';
import { logOut } from '../lib/logout';
import { savedModules } from '../lib/saved/saved-index';
import { useUser } from '../lib/session';
import { useStore } from '../lib/store';
import { texts } from '../lib/texts';
import { isUploading } from '../lib/upload-state';
import { Avatar } from '../ui/avatar';
import { Confirmation } from '../ui/confirmation';
import { removeEntry, useEntries } from '../features/learning/outbox/entries';
import { EntryList } from '../features/learning/outbox/entry-list';

export function AccountLinks({ replace }: { replace?: boolean }) {
  const user = useUser();
  const [confirming, setConfirming] = useState(false);
  const entries = useEntries();
  // A position that is just on its way is not worth a question.
  const unsent = entries.filter(({ kind, state }) => kind !== 'position' || state !== 'new');
  const hasSaved = Object.keys(useStore(savedModules)).length > 0;

  function leave(): void {
    entries.forEach(removeEntry);
    logOut();
  }

  return (
    <div className="flex min-w-0 items-center justify-between gap-6">
      <Link
        to={routes.profile}
        replace={replace}
        className="flex min-h-11 min-w-0 items-center gap-3 rounded-control hover:underline"
      >
        <Avatar person={user} url={user.avatar.url} />
        <span className="max-w-36 truncate">{user.username}</span>
      </Link>
      <button
        type="button"
        onClick={() => (isUploading() || unsent.length > 0 || hasSaved ? setConfirming(true) : leave())}
        className="flex min-h-11 shrink-0 items-center gap-1.5 rounded-control text-sm hover:underline"
      >
        <LogOut size={18} />
        {texts.logout}
      </button>
      {confirming && (
        <Confirmation
          title="Wirklich abmelden?"
          onConfirm={() => Promise.resolve().then(leave)}
          onClose={() => setConfirming(false)}
        >
          {isUploading() && <p>Es werden noch Dateien hochgeladen. Mit der Abmeldung brichst du das ab.</p>}
          {hasSaved && <p>Was du offline gespeichert hast, wird von diesem Gerät entfernt.</p>}
          {unsent.length > 0 && (
            <>
              <p>Das hier ist noch nicht gesendet und geht mit der Abmeldung verloren:</p>
              <EntryList entries={unsent} />
            </>
          )}
        </Confirmation>
      )}
    </div>
  );
}

import { LogOut } from 'lucide-react';
import { Link } from 'react-router';
import { logout } from '../../contracts/auth';
import { routes } from '../../contracts/paths';
import { texts } from '../../contracts/texts';
import { api } from '../lib/api';
import { clearSession, useUser } from '../lib/session';
import { Avatar } from '../ui/avatar';

/** This device forgets the token at once, even while the server cannot be reached. */
function logOut(): void {
  api(logout, { keepalive: true }).catch(() => undefined);
  clearSession({ left: true });
}

export function AccountLinks() {
  const user = useUser();
  return (
    <div className="flex min-w-0 items-center justify-between gap-6">
      <Link to={routes.profile} className="flex min-h-11 min-w-0 items-center gap-3 rounded-control hover:underline">
        <Avatar person={user} url={user.avatar.url} />
        <span className="max-w-36 truncate">{user.username}</span>
      </Link>
      <button
        type="button"
        onClick={logOut}
        className="flex min-h-11 shrink-0 items-center gap-1.5 rounded-control text-sm hover:underline"
      >
        <LogOut size={18} />
        {texts.logout}
      </button>
    </div>
  );
}

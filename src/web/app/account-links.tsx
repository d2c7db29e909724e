import { LogOut } from 'lucide-react';
import { Link } from 'react-router';
import { routes } from '../../contracts/paths';
import { texts } from '../../contracts/texts';
import { logOut } from '../lib/logout';
import { useUser } from '../lib/session';
import { Avatar } from '../ui/avatar';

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

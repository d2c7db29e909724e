import { useState } from 'react';
import { Navigate, Outlet, useLocation, useNavigate } from 'react-router';
import { routes } from '../../common/paths';
import { events, useGlobalEvent } from '../lib/events';
import { lazyComponent } from '../lib/lazy';
import { useLoginState, type LoginState } from '../lib/login-state';
import { isAdministrator, sessionStore, UserContext, useUser } from '../lib/session';
import { useSessionRefresh } from '../lib/session-refresh';
import { useStore } from '../lib/store';
import { FailedQuery } from '../ui/states';

const NoAccessPage = lazyComponent(() => import('./no-access-page'));
const CodesRequired = lazyComponent(() => import('./codes-required'));

function UserProvider() {
  const { user } = useStore(sessionStore);
  const refresh = useSessionRefresh();
  const navigate = useNavigate();
  // The setup screen stays open after the codes are enabled, until the user has saved her recovery codes.
  const [settingUpCodes, setSettingUpCodes] = useState(false);
  if (user?.needsCodes && !settingUpCodes) setSettingUpCodes(true);

  // A refused call suggests that the user's role or access has changed, so the session is refreshed.
  useGlobalEvent(events.forbidden, () => {
    void refresh.refetch();
    void navigate(routes.dashboard, { replace: true });
  });

  if (!user) return <main className="mx-auto max-w-xl p-4">{refresh.isError && <FailedQuery query={refresh} />}</main>;
  if (settingUpCodes)
    return <CodesRequired onDone={() => void refresh.refetch().then(() => setSettingUpCodes(false))} />;
  return (
    <UserContext value={user}>
      <Outlet />
    </UserContext>
  );
}

export function NeedsLogin() {
  const { jwt, loggedOutByUser } = useStore(sessionStore);
  const { pathname, search } = useLocation();
  if (jwt) return <UserProvider key={jwt} />;
  const state: LoginState = loggedOutByUser ? {} : { wanted: pathname + search };
  return <Navigate to={routes.login} state={state} replace />;
}

/** With `anywhere`, for pages that span her programmes, any open one lets her in. */
export function NeedsAccess({ anywhere }: { anywhere?: boolean }) {
  const { barrier, otherProgrammes } = useUser();
  const isOpenElsewhere = anywhere && otherProgrammes?.some((other) => !other.barrier);
  return barrier && !isOpenElsewhere ? <NoAccessPage barrier={barrier} /> : <Outlet />;
}

export function NeedsAdministrator() {
  return isAdministrator(useUser()) ? <Outlet /> : <Navigate to={routes.dashboard} replace />;
}

/**
 * Redirects a logged-in user: to `/` if she arrived logged in, and otherwise to the page she wanted before the login.
 */
export function NeedsGuest() {
  const { jwt } = useStore(sessionStore);
  const [arrivedLoggedIn] = useState(jwt !== '');
  const { wanted = routes.dashboard } = useLoginState();
  if (!jwt) return <Outlet />;
  return <Navigate to={arrivedLoggedIn ? routes.root : wanted} replace />;
}

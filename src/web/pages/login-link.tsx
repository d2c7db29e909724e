import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Navigate, useParams } from 'react-router';
import { routes } from '../../common/paths';
import { checkLoginLink, LOGIN_LINK_MINUTES } from '../../contracts/accounts/login-links';
import { LoginLinkForm } from '../features/accounts/auth/login-link-form';
import { readWantedPage } from '../features/accounts/auth/wanted-page';
import { api } from '../lib/api';
import { logOut } from '../lib/logout';
import { sessionStore } from '../lib/session';
import { useStore } from '../lib/store';
import { Button, ButtonLink } from '../ui/button';
import { GuestPage } from '../ui/guest-page';

export default function LoginLink() {
  const { token = '' } = useParams();
  const { user } = useStore(sessionStore);
  const [wanted = routes.dashboard] = useState(readWantedPage);
  // It is asked only once. After a lost answer the link is spent, and yet her next tap works.
  const check = useQuery({
    queryKey: [checkLoginLink.path, token],
    queryFn: () => api(checkLoginLink, { input: { token } }),
    staleTime: Infinity,
    gcTime: 0,
  });
  const { valid, email } = check.data ?? {};

  if (user && (valid === false || email === user.email)) return <Navigate to={wanted} replace />;
  if (valid === false)
    return (
      <GuestPage
        title="Dieser Link gilt nicht mehr"
        lead={`Ein Link zum Anmelden gilt ${LOGIN_LINK_MINUTES} Minuten und nur einmal. Einen neuen bekommst du sofort.`}
        backToLogin
      >
        <ButtonLink to={routes.loginByMail} state={{ wanted }} variant="filled" className="w-full">
          Neuen Link anfordern
        </ButtonLink>
      </GuestPage>
    );
  if (user && email)
    return (
      <GuestPage
        title="Konto wechseln?"
        lead={`Dieser Link ist für ${email}. Auf diesem Gerät ist gerade ${user.email} angemeldet.`}
      >
        <div className="flex flex-col gap-3">
          <Button variant="filled" onClick={logOut}>
            Abmelden und wechseln
          </Button>
          <ButtonLink to={routes.dashboard}>Angemeldet bleiben</ButtonLink>
        </div>
      </GuestPage>
    );
  return (
    <GuestPage
      title="Schön, dass du da bist"
      lead={`Tippe auf den Knopf, dann bist du${email ? ` als ${email}` : ''} angemeldet.`}
      backToLogin
    >
      <LoginLinkForm token={token} wanted={wanted} onSpent={() => void check.refetch()} />
    </GuestPage>
  );
}

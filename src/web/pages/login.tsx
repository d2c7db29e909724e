import { LoginForm } from '../features/auth/login-form';
import { useSite } from '../lib/site';
import { GuestPage } from '../ui/guest-page';
import { Notice } from '../ui/notice';

export default function Login() {
  const awaitsSetup = useSite()?.awaitsSetup;
  return (
    <GuestPage title="Willkommen zurück" lead="Melde dich an und geh deinen Weg weiter.">
      <LoginForm />
      {awaitsSetup && (
        <Notice className="mt-3">
          Diese Academy ist noch nicht eingerichtet. Öffne dafür den Einrichtungslink, der beim Start angezeigt wurde.
        </Notice>
      )}
    </GuestPage>
  );
}

import { useNavigate } from 'react-router';
import { routes } from '../../common/paths';
import { LoginMailForm } from '../features/accounts/auth/login-mail-form';
import { MailCodeForm } from '../features/accounts/auth/mail-code-form';
import { useLoginState, type LoginState } from '../lib/login-state';
import { GuestPage } from '../ui/guest-page';

export default function LoginByMail() {
  const navigate = useNavigate();
  const { wanted, email = '', mailedTo } = useLoginState();
  const show = (state: LoginState) => void navigate(routes.loginByMail, { replace: true, state: { wanted, ...state } });
  return mailedTo ? (
    <GuestPage
      title="Sieh in dein Postfach"
      lead={`Gehört ${mailedTo} zu einem Konto, kommt dort gleich eine E-Mail an. Öffne den Link darin, oder gib hier ihren Code ein.`}
      backToLogin
    >
      <MailCodeForm email={mailedTo} onOtherAddress={() => show({ email: mailedTo })} />
    </GuestPage>
  ) : (
    <GuestPage
      title="Ohne Passwort anmelden"
      lead="Wir schicken dir eine E-Mail mit einem Link und einem Code. Eines von beiden genügt."
      backToLogin
    >
      <LoginMailForm email={email} onMailed={(address) => show({ mailedTo: address })} />
    </GuestPage>
  );
}

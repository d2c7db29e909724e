import { useNavigate } from 'react-router';
import { routes } from '../../common/paths';
import { LoginMailForm } from '../features/accounts/auth/login-mail-form';
import { MailCodeForm } from '../features/accounts/auth/mail-code-form';
import { keepWantedPage } from '../features/accounts/auth/wanted-page';
import { useLoginState, type LoginState } from '../lib/login-state';
import { GuestPage } from '../ui/guest-page';

/** On an iPhone's home screen. The link would log her in to Safari, and spend the code. */
const needsCode = 'standalone' in navigator && navigator.standalone === true;
const whatToDo = needsCode
  ? 'Gib den Code daraus hier ein. Der Link darin meldet dich nur im Browser an, nicht in dieser App.'
  : 'Öffne den Link darin, oder gib hier den Code ein.';

export default function LoginByMail() {
  const navigate = useNavigate();
  const { wanted, email = '', mailedTo } = useLoginState();
  const show = (state: LoginState) => void navigate(routes.loginByMail, { replace: true, state: { wanted, ...state } });
  const keepWanted = () => keepWantedPage(wanted);
  return mailedTo ? (
    <GuestPage
      title="Sieh in dein Postfach"
      lead={`Gehört ${mailedTo} zu einem Konto, kommt dort gleich eine E-Mail an. ${whatToDo}`}
      backToLogin
    >
      <MailCodeForm email={mailedTo} onMailed={keepWanted} onOtherAddress={() => show({ email: mailedTo })} />
    </GuestPage>
  ) : (
    <GuestPage
      title="Ohne Passwort anmelden"
      lead="Wir schicken dir eine E-Mail mit einem Link und einem Code. Eines von beiden genügt."
      backToLogin
    >
      <LoginMailForm
        email={email}
        onMailed={(address) => {
          keepWanted();
          show({ mailedTo: address });
        }}
      />
    </GuestPage>
  );
}

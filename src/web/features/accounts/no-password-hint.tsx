import { Link } from 'react-router';
import { routes } from '../../../common/paths';

/** Whoever always logs in by mail has never chosen a password. */
export function NoPasswordHint() {
  return (
    <>
      Du hast noch keines oder kennst es nicht?{' '}
      <Link to={routes.forgotPassword} className="text-link">
        Wähle eines per E-Mail.
      </Link>
    </>
  );
}

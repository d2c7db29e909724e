import { useParams, useSearchParams } from 'react-router';
import { Confirming } from '../features/connections/signup/confirming';
import { SignupPage } from '../features/connections/signup/signup-page';

/** The mail's link leads to the same route as the form, so that the login page's bundle holds only one. */
export default function Signup() {
  const { page = '' } = useParams();
  const token = useSearchParams()[0].get('code');
  return token ? <Confirming token={token} /> : <SignupPage page={page} />;
}

import { useLocation } from 'react-router';

/** What other screens pass to the login screen through the history entry. */
export interface LoginState {
  /** The page to open after the login. */
  wanted?: string;
  /** Prefills the form: the login after this account's password was just set, or the request for a login mail. */
  email?: string;
  /** A login mail has gone to this address. A phone may reload the app while she fetches the code. */
  mailedTo?: string;
}

export const useLoginState = (): LoginState => (useLocation().state as LoginState | null) ?? {};

import { useLocation } from 'react-router';

/** What another screen leaves in the history entry of the login screen. */
export interface LoginState {
  /** Where she was going. */
  wanted?: string;
  /** Of the account whose password she has just chosen. */
  email?: string;
}

export const useLoginState = (): LoginState => (useLocation().state as LoginState | null) ?? {};

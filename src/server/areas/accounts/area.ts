import type { Services } from '../../platform/services';
import type { Area } from '../area';
import { auditActions } from './audit-actions';
import { sweepLogins } from './auth/expiry';
import { loginLinkRoutes } from './auth/login-link-routes';
import { loginRoutes } from './auth/login-routes';
import type { Logins } from './auth/logins';
import { passkeyRoutes } from './auth/passkey-routes';
import { passwordRoutes } from './auth/password-routes';
import { securityRoutes } from './auth/security-routes';
import { viewRoutes } from './auth/view-routes';
import { sweepLinks } from './one-time-links';
import { accountMailChecks } from './mail-checks';
import { personalData } from './personal-data';

export const accountsArea = (services: Services, logins: Logins): Area => ({
  routes: [
    ...loginRoutes(services, logins),
    ...loginLinkRoutes(services, logins),
    ...passwordRoutes(services),
    ...passkeyRoutes(services, logins),
    ...securityRoutes(services),
    ...viewRoutes(services, logins),
  ],
  sweeps: [() => sweepLogins(services), () => sweepLinks(services)],
  auditActions,
  mailChecks: accountMailChecks(services),
  personalData,
});

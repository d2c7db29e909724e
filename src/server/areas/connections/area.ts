import { MINUTE, SECOND } from '../../platform/clock';
import type { Services } from '../../platform/services';
import type { Logins } from '../accounts/auth/logins';
import type { Area } from '../area';
import { auditActions } from './audit-actions';
import { connectRoutes } from './keys/connect-routes';
import { keyRoutes } from './keys/routes';
import { personalData } from './personal-data';
import { signupPageRoutes } from './signup/page-routes';
import { publicSignupRoutes } from './signup/public-routes';
import { signupMailChecks, sweepSignups } from './signup/signups';
import { accessWatch } from './webhooks/access-reports';
import { sendDueMessages, sweepMessages } from './webhooks/delivery';
import { outgoingWebhookRoutes } from './webhooks/routes';

export function connectionsArea(services: Services, logins: Logins): Area {
  return {
    routes: [
      ...signupPageRoutes(services),
      ...publicSignupRoutes(services, logins),
      ...keyRoutes(services),
      ...connectRoutes(services),
      ...outgoingWebhookRoutes(services),
    ],
    sweeps: [() => sweepSignups(services), () => sweepMessages(services)],
    periodicWork: [
      { pause: SECOND, run: (stop) => sendDueMessages(services, stop) },
      { pause: 5 * MINUTE, run: accessWatch(services) },
    ],
    auditActions,
    mailChecks: signupMailChecks(services),
    personalData,
  };
}

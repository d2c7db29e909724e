import type { Services } from '../../platform/services';
import type { Area } from '../area';
import { auditActions } from './audit-actions';
import { sweepAuditLog } from './audit/entries';
import { homeScreenRoutes } from './branding/home-screen';
import { logoRoutes } from './branding/logo-routes';
import { portraitRoutes } from './branding/portrait-routes';
import { wordingRoutes } from './branding/wording-routes';
import { personalData } from './personal-data';
import { settingsRoutes } from './settings/routes';

export const siteArea = (services: Services): Area => ({
  routes: [
    ...settingsRoutes(services),
    ...logoRoutes(services),
    ...portraitRoutes(services),
    ...homeScreenRoutes(services),
    ...wordingRoutes(services),
  ],
  sweeps: [() => sweepAuditLog(services)],
  auditActions,
  personalData,
});

import type { Services } from '../../platform/services';
import type { Area } from '../area';
import { auditActions } from './audit-actions';
import { groupRoutes } from './group-routes';
import { membershipMailChecks } from './mail-checks';
import { personalData } from './personal-data';
import { membershipRoutes } from './routes';

export const membershipArea = (services: Services): Area => ({
  routes: [...membershipRoutes(services), ...groupRoutes(services)],
  auditActions,
  mailChecks: membershipMailChecks(services),
  personalData,
});

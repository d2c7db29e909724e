import type { Services } from '../../platform/services';
import type { Area } from '../area';
import { audienceRoutes } from './audience-routes';
import { auditActions } from './audit-actions';
import { enrolmentRoutes } from './enrolment-routes';
import { groupRoutes } from './group-routes';
import { membershipMailChecks } from './mail-checks';
import { personalData } from './personal-data';
import { membershipRoutes } from './routes';

export const membershipArea = (services: Services): Area => ({
  routes: [
    ...membershipRoutes(services),
    ...enrolmentRoutes(services),
    ...groupRoutes(services),
    ...audienceRoutes(services),
  ],
  auditActions,
  mailChecks: membershipMailChecks(services),
  personalData,
});

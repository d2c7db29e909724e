import type { Services } from '../../platform/services';
import type { Area } from '../area';
import { auditActions } from './audit-actions';
import { auditLogRoutes } from './audit-log/routes';
import { customerFileRoutes } from './customer-files/routes';
import { customerPageRoutes } from './customer-page/routes';
import { customerRoutes } from './customers/routes';
import { dashboardRoutes } from './dashboard/routes';
import { todayRoutes } from './dashboard/today-routes';
import { insightRoutes } from './insights/routes';
import { lockRoutes } from './locks/routes';
import { personalData } from './personal-data';
import { buyerRoutes } from './privacy/buyer-routes';
import { privacyRoutes } from './privacy/routes';

/** `allAreas` is a function because the list includes this area: downloads and erasure cover every area's data. */
export const officeArea = (
  services: Services,
  allAreas: () => Area[],
  isBackupStepDone: () => Promise<boolean>,
): Area => ({
  routes: [
    ...customerRoutes(services),
    ...customerPageRoutes(services),
    ...lockRoutes(services),
    ...customerFileRoutes(services),
    ...dashboardRoutes(services, isBackupStepDone),
    ...todayRoutes(services),
    ...insightRoutes(services),
    ...privacyRoutes(services, () => allAreas().flatMap((area) => area.personalData ?? [])),
    ...buyerRoutes(services),
    ...auditLogRoutes(services),
  ],
  auditActions,
  personalData,
});

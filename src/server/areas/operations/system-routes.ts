import type { Contract } from '../../../contracts/contract';
import { runCheckup } from '../../../contracts/operations/checkup';
import { getHealth, openApiDocument } from '../../../contracts/operations/system';
import { refuseOnDataFault } from '../../platform/data-faults';
import { describeApi } from '../../platform/http/openapi';
import { route, type Route } from '../../platform/http/route';
import { packageVersion } from '../../platform/package-root';
import type { Services } from '../../platform/services';
import { fileCookieName } from '../accounts/auth/logins';
import { runChecks } from './checkup/checks';

export function systemRoutes(services: Services, allContracts: () => Contract[]): Route[] {
  const { db, config } = services;
  return [
    route(runCheckup, () => runChecks(config, services)),
    route(getHealth, async () => {
      refuseOnDataFault(services);
      await db.selectFrom('revisions').select('number').execute();
      return { status: 'ok' as const };
    }),
    route(openApiDocument, () =>
      describeApi(allContracts(), { version: packageVersion, cookieName: fileCookieName(config) }),
    ),
  ];
}

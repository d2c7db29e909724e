import type { FastifyInstance } from 'fastify';
import type { Contract } from '../contracts/contract';
import { DEFAULT_ACADEMY_NAME } from '../contracts/site/site';
import { accountsArea } from './areas/accounts/area';
import { createLogins } from './areas/accounts/auth/logins';
import { issueLoginLink } from './areas/accounts/auth/login-links';
import { issuePasswordLink } from './areas/accounts/one-time-links';
import type { Area } from './areas/area';
import { coachingArea } from './areas/coaching/area';
import { INACTIVITY_OCCASIONS } from './areas/coaching/reminders/reminders';
import { readConversations } from './areas/coaching/threads/reading';
import { connectionsArea } from './areas/connections/area';
import { keyIdentifier } from './areas/connections/keys/keys';
import { issueSignupLink } from './areas/connections/signup/signups';
import { completionReporter } from './areas/connections/webhooks/progress-reports';
import { contentArea } from './areas/content/area';
import { foreignOrigins } from './areas/content/catalog/foreign-origins';
import { createUploads } from './areas/content/media/uploads';
import { learningArea } from './areas/learning/area';
import { readSession } from './areas/learning/course/session';
import { membershipArea } from './areas/membership/area';
import { messagingArea } from './areas/messaging/area';
import { officeArea } from './areas/office/area';
import { readSite } from './areas/office/dashboard/site';
import { followChanges } from './areas/office/follow-changes';
import { operationsArea } from './areas/operations/area';
import { isBackupStepDone } from './areas/operations/backup-step';
import { salesArea } from './areas/sales/area';
import { siteArea } from './areas/site/area';
import { audited } from './areas/site/audit/audited';
import { isClockTrusted } from './platform/clock-watch';
import { readDataFault, refuseOnDataFault } from './platform/data-faults';
import { registerRoutes } from './platform/http/register';
import { session } from '../contracts/learning/session';
import { createServer } from './platform/http/server';
import { serveWebApp } from './platform/http/web-app';
import type { Services } from './platform/services';
import { type FreshAnswers, idempotent } from './platform/http/idempotency';
import type { Caller } from './platform/http/route';
import { userById } from './areas/accounts/accounts';

/** The whole academy, built but not yet listening or working. */
export interface Academy extends Required<
  Pick<Area, 'lanes' | 'workerLanes' | 'sweeps' | 'periodicWork' | 'auditActions'>
> {
  http: FastifyInstance;
  contracts: Contract[];
  /** Runs the sweeps of all areas. */
  sweep: () => Promise<void>;
}

/**
 * Runs every task and only then throws the first failure, so that an outage of the storage does not keep expired rows
 * from being deleted. Sweeps delete by age, so none runs under a clock that has jumped.
 */
async function runSweeps(services: Services, tasks: (() => Promise<void>)[]): Promise<void> {
  const failures: unknown[] = [];
  for (const task of tasks) {
    if (readDataFault(services) || !(await isClockTrusted(services))) break;
    await task().catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}

export async function buildAcademy(services: Services): Promise<Academy> {
  const { db, config } = services;
  const logins = await createLogins(services, (caller) => readSession(services, caller));
  const uploads = createUploads(services);
  followChanges(services);

  const areas: Area[] = [
    siteArea(services),
    messagingArea(services, {
      async issueLink(mail, purpose) {
        if (purpose === 'login') return issueLoginLink(services, mail);
        const url = await (purpose === 'signup'
          ? issueSignupLink(services, mail)
          : issuePasswordLink(services, mail, purpose));
        return url ? { url } : undefined;
      },
      mailChecks: () => areas.flatMap((area) => area.mailChecks ?? []),
      lastingOccasions: INACTIVITY_OCCASIONS,
    }),
    accountsArea(services, logins),
    contentArea(services, uploads),
    membershipArea(services),
    learningArea(services, uploads, completionReporter(services), readConversations),
    coachingArea(services),
    salesArea(services),
    connectionsArea(services, logins),
    officeArea(
      services,
      () => areas,
      () => isBackupStepDone(services),
    ),
    operationsArea(services, () => contracts),
  ];

  const routes = areas.flatMap((area) => area.routes ?? []);
  const contracts: Contract[] = routes.map(({ contract }) => contract);
  const auditActions = areas.flatMap((area) => area.auditActions ?? []);
  const sweeps = areas.flatMap((area) => area.sweeps ?? []);

  const http = createServer(services);
  // The caller's account is read again, because the first call may have changed it while its repetition waited.
  const freshSession = async (caller: Caller) =>
    readSession(services, { ...caller, user: await userById(db, caller.user.id) });
  const freshAnswers: FreshAnswers = new Map([[session, freshSession]]);
  const served = idempotent(services, audited(services, routes, auditActions), freshAnswers);
  await http.register((api) =>
    registerRoutes(api, services, served, { identify: logins.identify, identifyKey: keyIdentifier(services) }, () =>
      refuseOnDataFault(services),
    ),
  );
  await serveWebApp(http, config, {
    foreignOrigins: () => foreignOrigins(db),
    site: () => readSite(db),
    defaultName: DEFAULT_ACADEMY_NAME,
  });

  return {
    http,
    contracts,
    auditActions,
    lanes: areas.flatMap((area) => area.lanes ?? []),
    workerLanes: areas.flatMap((area) => area.workerLanes ?? []),
    periodicWork: areas.flatMap((area) => area.periodicWork ?? []),
    sweeps,
    sweep: () => runSweeps(services, sweeps),
  };
}

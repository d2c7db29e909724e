import { getAcademyStatus } from '../../../../contracts/office/dashboard';
import { listAlerts } from '../../../../contracts/operations/alerts';
import { getOffsite } from '../../../../contracts/operations/offsite';

export const offsiteCalls = [getOffsite, listAlerts, getAcademyStatus] as const;

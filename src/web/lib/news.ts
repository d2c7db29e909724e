import { getAcademyStatus, getHome } from '../../contracts/office/dashboard';
import { useCall } from './queries';
import { isAdministrator, useUser } from './session';

/** Which tabs and menu items lead to something that she has not seen. Only the coach has an `inbox`. */
export function useNews(): Record<'course' | 'workbook' | 'appointments' | 'support' | 'inbox', boolean> {
  const isCoach = isAdministrator(useUser());
  const home = useCall(getHome, undefined, { silent: true, enabled: !isCoach }).data;
  const status = useCall(getAcademyStatus, undefined, { enabled: isCoach }).data;
  return {
    course: false,
    workbook: home?.replies !== undefined,
    appointments: false,
    support: false,
    inbox: status !== undefined && status.openRequests + status.waitingThreads + status.waitingOrders > 0,
  };
}

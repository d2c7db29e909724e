import { addDays, dayOf } from '../../../../common/days';
import { DAYS_LISTED, listAppointments, listTodaysAppointments } from '../../../../contracts/coaching/appointments';
import { day } from '../../../../contracts/fields';
import { found } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { readAppointments } from './agenda';

export const appointmentRoutes = (services: Services): Route[] => [
  route(listAppointments, ({ params, caller }) => {
    const first = found(day.safeParse(params.day).data);
    return readAppointments(services, caller.user, first, addDays(first, DAYS_LISTED));
  }),

  route(listTodaysAppointments, async ({ caller }) => {
    const today = dayOf(services.clock());
    const appointments = await readAppointments(services, caller.user, today, addDays(today, 1));
    return appointments.filter(({ group }) => group?.state !== 'cancelled');
  }),
];

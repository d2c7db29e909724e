import { matchPath } from 'react-router';
import { routes } from '../../common/paths';
import type { SessionUser } from '../../contracts/learning/session';

/** Every other page is closed to an assistant, and is missing from her menus. */
const assistantRoutes = [
  routes.root,
  routes.dashboard,
  routes.activeCustomers,
  routes.completedCustomers,
  routes.people,
  routes.packingList,
  routes.addCustomer,
  routes.customer,
  routes.editCustomer,
  routes.inbox,
  routes.appointments,
  routes.profile,
  routes.changePassword,
  routes.security,
];

export const mayOpen = ({ assistant }: SessionUser, pathname: string): boolean =>
  !assistant || assistantRoutes.some((route) => matchPath(route, pathname));

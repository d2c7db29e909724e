import { refresh } from '../../../contracts/auth';
import { getCustomer, listActiveCustomers, listCompletedCustomers } from '../../../contracts/customers';
import { getAcademyStatus, getOverview } from '../../../contracts/dashboard';
import type { CustomerStatus } from '../../../contracts/fields';
import { routes } from '../../../contracts/paths';
import { refetch } from '../../lib/queries';

export const listPathOf = (status: CustomerStatus): string =>
  status === 'active' ? routes.activeCustomers : routes.completedCustomers;

/** The session too, since she may have edited herself. */
export const refetchCustomers = (): Promise<void> =>
  refetch(listActiveCustomers, listCompletedCustomers, getCustomer, getOverview, getAcademyStatus, refresh);

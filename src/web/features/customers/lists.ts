import { refresh } from '../../../contracts/auth';
import { getCustomerPage } from '../../../contracts/customer-page';
import { getCustomer, listActiveCustomers, listCompletedCustomers } from '../../../contracts/customers';
import { getAcademyStatus, getOverview } from '../../../contracts/dashboard';
import type { CustomerStatus } from '../../../contracts/fields';
import { getSchedule } from '../../../contracts/group-calls';
import { getToday } from '../../../contracts/needs';
import { listMails } from '../../../contracts/outbox';
import { routes } from '../../../contracts/paths';
import { listRequests } from '../../../contracts/requests';
import { refetch } from '../../lib/queries';
import { texts } from '../../lib/texts';

export const listPathOf = (status: CustomerStatus): string =>
  status === 'active' ? routes.activeCustomers : routes.completedCustomers;

export const listLinkOf = (status: CustomerStatus) => ({
  to: listPathOf(status),
  label: status === 'active' ? texts.activeCustomers : texts.completedCustomers,
});

/** The session too, since she may have edited herself. */
export const refetchCustomers = (): Promise<void> =>
  refetch(
    listActiveCustomers,
    listCompletedCustomers,
    getCustomer,
    getCustomerPage,
    getToday,
    listRequests,
    getSchedule,
    listMails,
    getOverview,
    getAcademyStatus,
    refresh,
  );

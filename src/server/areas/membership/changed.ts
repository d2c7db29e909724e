import { createHook } from '../../platform/db/hooks';
import type { User } from '../../platform/db/schema';
import type { Membership } from './access';
import type { Rules } from './model';

type Customer = User & Membership;

/** Announced whenever a command has run for a customer, in its transaction. `before` is absent for her first enrolment. */
export const membershipChanged = createHook<{ before?: Customer; after: Customer; rules: Rules }>();

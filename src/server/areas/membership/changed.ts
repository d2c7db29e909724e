import { createHook } from '../../platform/db/hooks';
import type { User } from '../../platform/db/schema';
import type { Membership } from './access';
import type { Rules } from './model';

/** Announced for every change of an existing membership, in its transaction. */
export const membershipChanged = createHook<{ userId: number; before: Membership; after: Membership; rules: Rules }>();

type Customer = User & Membership;

/** Announced whenever a command has run for a customer, in its transaction. `before` is absent for her first enrolment. */
export const membershipWritten = createHook<{ before?: Customer; after: Customer; rules: Rules }>();

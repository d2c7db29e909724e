import { createHook } from '../../platform/db/hooks';
import type { Membership } from './access';
import type { Rules } from './model';

/** Announced for every change of an existing membership, in its transaction. */
export const membershipChanged = createHook<{ userId: number; before: Membership; after: Membership; rules: Rules }>();

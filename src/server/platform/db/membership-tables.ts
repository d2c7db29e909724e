import type { Generated } from 'kysely';
import type { LengthUnit } from '../../../contracts/content/content';
import type { CustomerStatus } from '../../../contracts/fields';
import type { GrantSource, GrantState } from '../../../contracts/membership/enrolments';
import type { Day, Flag } from './columns';

export interface MembershipTables {
  /** One person in one programme for one term. Its package and its end are derived from its grants. */
  enrolments: {
    id: Generated<number>;
    user_id: number;
    programme_id: number;
    starts_on: Day;
    status: CustomerStatus;
    paused_since: Day | null;
    /** When a pause or a payment barrier last ended. Time without access does not count as inactivity. */
    resumed_on: Day | null;
    /** The days that finished pauses have added to the term. */
    paused_days: number;
    /** The days by which the coach has moved the end. Negative when she has shortened the term. */
    extra_days: number;
    /** The coach's decision that access ends after this day, whatever the term and the settings say. */
    access_ends_on: Day | null;
    group_id: number | null;
    /** The start that it had before its group gave it another, and gets back on leaving. */
    own_start: Day | null;
    /** The coach has opened all videos. It counts for all her enrolments in the programme. */
    everything_open: Flag;
    /** The revision of memberships in which one of her enrolments or grants last changed. */
    revision: Generated<number>;
  };
  /** One reason why she has an enrolment. A higher id is a later grant. */
  grants: {
    id: Generated<number>;
    enrolment_id: number;
    source: GrantSource;
    /** The order that pays for it. A grant from the coach or an import has one only while it is tied to that order. */
    order_id: number | null;
    package_id: number;
    /** The package's length when it was granted, since editing a package changes no running term. */
    length_unit: LengthUnit;
    length_count: number;
    /** Days on top of its length, for a grant that came late in the term or after it. */
    catch_up_days: number;
    /** The last paid day of its order's cancelled subscription. It ends only a grant that lasts while it is paid. */
    paid_until: Day | null;
    state: GrantState;
    /** Its order is behind with an instalment, or was charged back and has missed one at some time. */
    in_default: Flag;
    /** A change of package by hand. It replaces the packages of all earlier grants, and depends on their state. */
    is_change: Flag;
    saw_first_payment: Flag;
    /** The coach has tied or untied it herself, so no message does. */
    tie_decided: Flag;
    granted_on: Day;
  };
}

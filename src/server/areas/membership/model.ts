import type { PackageDetails } from '../../../contracts/content/content';
import type { Settings } from '../../../contracts/site/settings';
import type { Row } from '../../platform/db/schema';
import { packageById, type Catalog, type CatalogGroup } from '../content/catalog/catalog';

export type Grant = Omit<Row<'grants'>, 'enrolment_id'>;

/** A person's enrolments are always listed oldest first, and so are the grants of each. */
export interface Enrolment extends Omit<Row<'enrolments'>, 'user_id' | 'revision'> {
  grants: Grant[];
}

/** All that her access depends on, apart from her enrolments. */
export interface Rules {
  today: string;
  settings: Pick<Settings, 'accessOnlyInTerm' | 'accessEndsWhenCompleted'>;
  catalog: Pick<Catalog, 'programmes' | 'packages' | 'groups'>;
}

/** A change of membership. It is pure, so a form or an import can show its result before anything is saved. */
export type Command = (enrolments: Enrolment[], rules: Rules) => Enrolment[];

export const packageOf = ({ catalog }: Rules, id: number): PackageDetails => packageById(catalog, id).details;

export const groupOf = ({ catalog }: Pick<Rules, 'catalog'>, id: number | null | undefined): CatalogGroup | undefined =>
  catalog.groups.find((group) => group.id === id);

/** Runs the commands one after the other. An absent one is skipped. */
export const inTurn =
  (...commands: (Command | false | undefined)[]): Command =>
  (enrolments, rules) =>
    commands.reduce((changed, command) => (command ? command(changed, rules) : changed), enrolments);

/** Runs `command` on the newest enrolment as if it were her only one, so that it is the main one whatever its dates. */
export const onNewest =
  (command: Command): Command =>
  (enrolments, rules) => [...enrolments.slice(0, -1), ...command(enrolments.slice(-1), rules)];

/** The enrolments with `change` made to the one with that id. */
export const withChanged = (enrolments: Enrolment[], id: number, change: Partial<Enrolment>): Enrolment[] =>
  enrolments.map((each) => (each.id === id ? { ...each, ...change } : each));

/** Higher than every id in use, so that the new row sorts last. The store replaces it with the database's own. */
const nextId = (rows: { id: number }[]) => Math.max(0, ...rows.map(({ id }) => id)) + 1;

export function newGrant(
  enrolments: Enrolment[],
  details: PackageDetails,
  fields: Pick<Grant, 'source' | 'granted_on'> & Partial<Grant>,
): Grant {
  return {
    id: nextId(enrolments.flatMap(({ grants }) => grants)),
    order_id: null,
    package_id: details.id,
    length_unit: details.length.unit,
    length_count: details.length.count,
    catch_up_days: 0,
    paid_until: null,
    state: 'good',
    in_default: 0,
    is_change: 0,
    saw_first_payment: 0,
    tie_decided: 0,
    ...fields,
  };
}

export function newEnrolment(enrolments: Enrolment[], programmeId: number, start: string, grant: Grant): Enrolment {
  return {
    id: nextId(enrolments),
    programme_id: programmeId,
    starts_on: start,
    status: 'active',
    paused_since: null,
    resumed_on: null,
    paused_days: 0,
    extra_days: 0,
    access_ends_on: null,
    everything_open: 0,
    group_id: null,
    own_start: null,
    grants: [grant],
  };
}

import * as z from 'zod/mini';
import { limits } from '../../common/limits';
import { defineCall } from '../contract';
import { day, id, link, nothing, requiredLine } from '../fields';
import { daysBetween } from '../../common/days';

const group = z.object({
  id: z.number(),
  programmeId: z.number(),
  name: z.string(),
  /** The first day of all its members, who wait until then. */
  startsOn: z.optional(z.string()),
  /** For its members it takes the place of the academy's link. May be empty. */
  communityUrl: z.string(),
  memberCount: z.number(),
});
export type Group = z.output<typeof group>;

export const listGroups = defineCall({
  method: 'GET',
  path: 'groups',
  access: 'admin',
  assistant: true,
  summary: 'List the groups',
  output: z.array(group),
});

const details = { startsOn: z.optional(z.nullable(day)), communityUrl: z.optional(link) };

export const createGroup = defineCall({
  method: 'POST',
  path: 'groups',
  access: 'admin',
  summary: 'Add a group to a programme',
  input: z.object({ programme: id, name: requiredLine, ...details }),
  output: group,
  makesNew: true,
});

export const updateGroup = defineCall({
  method: 'PATCH',
  path: 'groups/:id',
  access: 'admin',
  summary: "Change a group. Its members' terms move with its start",
  input: z.object({ name: z.optional(requiredLine), ...details }),
  output: group,
});

export const deleteGroup = defineCall({
  method: 'DELETE',
  path: 'groups/:id',
  access: 'admin',
  summary: 'Delete a group. Its members keep their access and their dates',
  output: nothing,
});

const customers = z.object({ customers: z.array(id).check(z.minLength(1), z.maxLength(limits.groupMembersAtOnce)) });

export const addToGroup = defineCall({
  method: 'POST',
  path: 'groups/:id/members',
  access: 'admin',
  summary: 'Put customers into a group. `outside` names those who were left out, because they are not in its programme',
  input: customers,
  output: z.extend(group, { outside: z.array(z.number()) }),
});

export const removeFromGroup = defineCall({
  method: 'POST',
  path: 'groups/:id/removals',
  access: 'admin',
  summary: 'Take customers out of a group. Each gets back the start that she had before',
  input: customers,
  output: group,
});

/** A product that still names last year's group must not give a buyer a term that is nearly over. */
export const DAYS_OPEN_TO_BUYERS = 14;

export const takesBuyers = ({ startsOn }: Pick<Group, 'startsOn'>, today: string): boolean =>
  !startsOn || daysBetween(startsOn, today) <= DAYS_OPEN_TO_BUYERS;

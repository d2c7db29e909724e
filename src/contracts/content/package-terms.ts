import * as z from 'zod/mini';
import { limits } from '../../common/limits';
import { id, line, link } from '../fields';
import { isEndless, lengthUnit } from './content';

const mostOf = { months: limits.termMonths, days: limits.termDays };

export const packageLengthInput = z
  .object({ unit: lengthUnit, count: z.optional(z.int()) })
  .check(z.refine(({ unit, count = 0 }) => isEndless(unit) || (count >= 1 && count <= mostOf[unit])));

const choice = z.optional(z.boolean());

/** What the coach decides about a package, when she adds it or later. */
export const packageTerms = {
  active: choice,
  /** Like `length`, it applies only to customers who get this package from now on. */
  months: z.optional(z.int().check(z.minimum(1), z.maximum(limits.termMonths))),
  length: z.optional(packageLengthInput),
  /** Null leaves it to the academy's setting. */
  accessEndsWithTerm: z.optional(z.nullable(z.boolean())),
  oneToOnePlan: z.optional(z.array(z.nullable(id)).check(z.maxLength(limits.oneToOneCalls))),
  includes: z.optional(z.object({ calls: choice, community: choice, workbook: choice, welcomePackage: choice })),
  includesMobileNumber: choice,
  priceText: z.optional(line),
  checkoutUrl: z.optional(link),
};
export type PackageTerms = z.output<z.ZodMiniObject<typeof packageTerms>>;

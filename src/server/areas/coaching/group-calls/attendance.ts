import type { Db } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import { packageById, readCatalog, type Catalog } from '../../content/catalog/catalog';
import type { Access } from '../../membership/access';
import { accessesOf, isNamedBy } from '../../membership/audience';
import type { Member } from '../../membership/members';
import { readCallPlans } from './plan';
import type { CallPlan } from './schedule';

/** Whether these calls are meant for that access, open or not. The weekly call belongs to the packages with calls. */
const isMeantFor = (catalog: Catalog, { series }: CallPlan, access: Access): boolean =>
  series ? isNamedBy(series.audience, access) : packageById(catalog, access.packageId).details.includes.calls;

/** The accesses through which she may come to these calls today. */
export const admissionsTo = (catalog: Catalog, plan: CallPlan, member: Member): Access[] =>
  accessesOf(member).filter((access) => !access.barrier && isMeantFor(catalog, plan, access));

/** The series to which she may come today. An administrator has them all. */
export const ownPlansAmong = (plans: CallPlan[], catalog: Catalog, member: Member): CallPlan[] =>
  isAdministrator(member) ? plans : plans.filter((plan) => admissionsTo(catalog, plan, member).length > 0);

export const readOwnPlans = async (db: Db, member: Member): Promise<CallPlan[]> =>
  ownPlansAmong(await readCallPlans(db), await readCatalog(db), member);

/** Whether she has any series, or will have once her access is open. */
export async function isMeantForSomeCall(db: Db, member: Member): Promise<boolean> {
  const catalog = await readCatalog(db);
  const isHers = (plan: CallPlan) => accessesOf(member).some((access) => isMeantFor(catalog, plan, access));
  return isAdministrator(member) || (await readCallPlans(db)).some(isHers);
}

import { nameOfPackage } from '../../../../common/package-name';
import type { Output } from '../../../../contracts/contract';
import { PARCELS_AT_ONCE, type getPackingList, type Parcel } from '../../../../contracts/office/need-actions';
import type { NeedFilter } from '../../../../contracts/office/needs';
import type { Db } from '../../../platform/db/schema';
import { usersInPieces } from '../../accounts/accounts';
import { packageById } from '../../content/catalog/catalog';
import { addressOfUser, referTo } from '../../learning/course/person';
import { mostPressing, readNeedRows, withMembers } from './need-rows';
import { hasAddress } from './needs';
import type { OwnedNeed } from './survey';

export async function readPackingList(db: Db, where: NeedFilter, now: number): Promise<Output<typeof getPackingList>> {
  const { survey, all, shown } = await readNeedRows(db, now, ['welcome-package'], where);
  const reachable = new Set<number>();
  const unsent = db.selectFrom('users').select(['id', 'street', 'city']).where('welcome_package_sent_on', 'is', null);
  for await (const piece of usersInPieces(unsent)) for (const { id } of piece.filter(hasAddress)) reachable.add(id);

  const present = async (rows: OwnedNeed[]) =>
    (await withMembers(db, mostPressing(rows, PARCELS_AT_ONCE), now)).map(({ user }): Parcel => ({
      customer: { ...referTo(user), address: addressOfUser(user) },
      packageName: nameOfPackage(packageById(survey.catalog, user.packageId).details),
    }));
  const ready = shown.filter(({ userId }) => reachable.has(userId));
  const withoutAddress = shown.filter(({ userId }) => !reachable.has(userId));
  const { groups, programmes } = survey.catalog;
  const scope = groups.find(({ id }) => id === where.group) ?? programmes.find(({ id }) => id === where.programme);
  return {
    scopeName: scope?.name,
    ready: await present(ready),
    readyTotal: ready.length,
    withoutAddress: await present(withoutAddress),
    withoutAddressTotal: withoutAddress.length,
    putOff: all.length - shown.length,
  };
}

import type { Updateable } from 'kysely';
import { limits } from '../../../../common/limits';
import { isEndless, type PackageDetails } from '../../../../contracts/content/content';
import type { PackageTerms } from '../../../../contracts/content/package-terms';
import { flag } from '../../../platform/db/columns';
import type { Db, Tables } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { parseWebAddress } from '../../../platform/web-address';

type Columns = Updateable<Tables['packages']>;
type Edit = PackageTerms & { name?: string; archived?: boolean };

const flagIfGiven = (value: boolean | undefined) => (value === undefined ? undefined : flag(value));

/** A caller may send a package back as she read it, with either `length` or `months` changed. */
function lengthColumns({ length, months }: Edit, present: PackageDetails): Columns {
  if (length) {
    const count = isEndless(length.unit) ? 0 : length.count;
    if (length.unit !== present.length.unit || count !== present.length.count)
      return { length_unit: length.unit, length_count: count };
  }
  return months === undefined || months === present.months ? {} : { length_unit: 'months', length_count: months };
}

function checkoutAddress(typed: string, field: string): string {
  const address = typed && parseWebAddress(typed)?.href;
  if (address === undefined || address.length > limits.linkLength) throw invalid({ [field]: 'invalid-link' });
  return address;
}

/** Writes the fields that are given. `fieldPrefix` says where they lie in the call's input. */
export async function applyTerms(trx: Db, present: PackageDetails, edit: Edit, fieldPrefix = ''): Promise<void> {
  const { includes = {}, accessEndsWithTerm, checkoutUrl } = edit;
  const plan = edit.oneToOnePlan?.toSorted((a, b) => (a ?? limits.id) - (b ?? limits.id));
  // An archived programme shows in `active` and `archived`. Sent back unchanged, they must not outlast its return.
  const ifChanged = (name: 'active' | 'archived') =>
    edit[name] === present[name] ? undefined : flagIfGiven(edit[name]);
  await trx
    .updateTable('packages')
    .set({
      name: edit.name ?? present.name,
      active: ifChanged('active'),
      archived: ifChanged('archived'),
      ...lengthColumns(edit, present),
      access_ends_with_term: accessEndsWithTerm === null ? null : flagIfGiven(accessEndsWithTerm),
      one_to_one_plan: plan && JSON.stringify(plan),
      includes_calls: flagIfGiven(includes.calls),
      includes_community: flagIfGiven(includes.community),
      includes_workbook: flagIfGiven(includes.workbook),
      includes_welcome_package: flagIfGiven(includes.welcomePackage),
      includes_mobile_number: flagIfGiven(edit.includesMobileNumber),
      price_text: edit.priceText,
      checkout_url: checkoutUrl && checkoutAddress(checkoutUrl, `${fieldPrefix}checkoutUrl`),
    })
    .where('id', '=', present.id)
    .execute();
}

import type { Input } from '../../../../contracts/contract';
import type { createCustomer, Customer, updateCustomer } from '../../../../contracts/office/customers';
import type { Db, User } from '../../../platform/db/schema';
import { invalid, refuse } from '../../../platform/errors';
import { isAdministrator, isAssistant } from '../../../platform/roles';
import { findByKnownAddress } from '../../accounts/known-addresses';
import { loginKey } from '../../accounts/login-names';

// What an assistant may do with accounts. These limits depend on values, so no contract can declare them.

type Edit = Input<typeof updateCustomer>;

/** An assistant looks after customers, and after no other administrator. */
export function requireInHerCare(caller: User, account: User): void {
  if (isAssistant(caller) && isAdministrator(account) && account.id !== caller.id) throw refuse('forbidden');
}

/** She adds only customers, and only by invitation, so that the mailbox's owner alone gets in. */
export async function requireMereInvitation(trx: Db, input: Input<typeof createCustomer>): Promise<void> {
  if (input.password || input.type === 'administrator' || input.assistant) throw refuse('forbidden');
  // The new account would draw that customer's later purchases to itself.
  if (await findByKnownAddress(trx, loginKey(input.email))) throw invalid({ email: 'taken' });
}

/** Refuses any other change. A program may still send the rest of the account as it is. */
export function contactDetailsIn({ firstname, lastname, phone, ...rest }: Edit, account: Customer) {
  const present: Edit = { ...account, assistant: account.assistant ?? false };
  const isChange = ([field, value]: [string, unknown]) =>
    value !== undefined && value !== '' && value !== present[field as keyof Edit];
  if (Object.entries(rest).some(isChange)) throw refuse('forbidden');
  return { firstname, lastname, phone };
}

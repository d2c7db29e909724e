import type { Db, User } from '../../platform/db/schema';
import { isAdministrator } from '../../platform/roles';
import { findByKnownAddress } from '../accounts/known-addresses';
import { findByLoginName, loginKey } from '../accounts/login-names';

/**
 * The customer who has this address, or whose former one it is known to be. `taken` means that it is no customer's, and
 * that no account can be made for it either: an administrator has it, or it is somebody's username.
 */
export async function customerAt(db: Db, email: string): Promise<User | 'taken' | undefined> {
  const key = loginKey(email);
  const holder = await findByLoginName(db, key);
  if (holder?.email_key === key) return isAdministrator(holder) ? 'taken' : holder;
  const known = await findByKnownAddress(db, key);
  if (known && !isAdministrator(known)) return known;
  return holder && 'taken';
}

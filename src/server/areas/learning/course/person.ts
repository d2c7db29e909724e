import { urlOf } from '../../../../contracts/contract';
import type { Customer } from '../../../../contracts/office/customers';
import type { PersonRef, PostalAddress } from '../../../../contracts/fields';
import { avatarFile } from '../../../../contracts/learning/profile';
import type { User } from '../../../platform/db/schema';
import { isAssistant } from '../../../platform/roles';
import { packageById, type Catalog } from '../../content/catalog/catalog';
import type { Access } from '../../membership/access';

export const personColumns = [
  'users.id',
  'username',
  'users.firstname',
  'users.lastname',
  'email',
  'avatar_name',
] as const;

type Named = Pick<User, 'id' | 'username' | 'firstname' | 'lastname' | 'email' | 'avatar_name'>;

export function referTo({ id, username, firstname, lastname, email, avatar_name }: Named): PersonRef {
  return {
    id,
    username,
    firstname,
    lastname,
    email,
    avatar: { url: avatar_name ? urlOf(avatarFile, { name: avatar_name }) : '' },
  };
}

export const addressOfUser = ({ street, postcode, city, country }: User): PostalAddress => ({
  street,
  postcode,
  city,
  country,
});

/** What `presentCustomer` reads of an account. A long list reads no more than this. */
export const customerColumns = [...personColumns, 'phone', 'type', 'assistant', 'created_at', 'password_hash'] as const;

type Presentable = Named & Pick<User, 'phone' | 'type' | 'assistant'>;

// `Object.assign`, because adding fields after a spread is many times slower in Node 20.
export function presentPerson(catalog: Catalog, user: Presentable, { packageId, term, barrier }: Access) {
  const { phone, type } = user;
  return Object.assign(referTo(user), {
    phone,
    type,
    assistant: isAssistant(user) || undefined,
    package: packageById(catalog, packageId).details.label,
    term,
    barrier,
  });
}

export const presentCustomer = (
  catalog: Catalog,
  user: Presentable & Pick<User, 'password_hash'>,
  access: Access,
): Customer =>
  Object.assign(presentPerson(catalog, user, access), {
    programmeId: access.programmeId,
    groupId: access.groupId,
    status: access.status,
    invited: user.password_hash === null,
  });

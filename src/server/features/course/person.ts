import { addressOf } from '../../../contracts/contract';
import type { Customer } from '../../../contracts/customers';
import type { PersonRef, PostalAddress } from '../../../contracts/fields';
import { avatarFile } from '../../../contracts/profile';
import type { Row } from '../../platform/db/schema';
import type { Member } from '../../platform/http/route';
import { packageById, type Catalog } from '../catalog/catalog';

export const personColumns = [
  'users.id',
  'username',
  'users.firstname',
  'users.lastname',
  'email',
  'avatar_name',
] as const;

type Named = Pick<Row<'users'>, 'id' | 'username' | 'firstname' | 'lastname' | 'email' | 'avatar_name'>;

export function referTo({ id, username, firstname, lastname, email, avatar_name }: Named): PersonRef {
  return {
    id,
    username,
    firstname,
    lastname,
    email,
    avatar: { url: avatar_name ? addressOf(avatarFile, { name: avatar_name }) : '' },
  };
}

export const addressOfUser = ({ street, postcode, city, country }: Row<'users'>): PostalAddress => ({
  street,
  postcode,
  city,
  country,
});

export function presentPerson(catalog: Catalog, user: Member) {
  const { phone, type, term, barrier } = user;
  return { ...referTo(user), phone, type, package: packageById(catalog, user.package_id).terms.label, term, barrier };
}

export const presentCustomer = (catalog: Catalog, user: Member): Customer => ({
  ...presentPerson(catalog, user),
  status: user.status,
  invited: user.password_hash === null,
});

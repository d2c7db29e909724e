import { complete } from './course';
import { addChallenge } from './programmes';

/** A new customer, `as`, who has finished a new programme with that `id`. */
export async function withFinisher({ admin, addCustomer }, username: string) {
  const { programme, pack, X, Y } = await addChallenge(admin, `Kurs für ${username}`);
  const customer = await addCustomer(username, { package: pack.label });
  await complete(customer, X, Y);
  return { id: programme.id, as: customer };
}

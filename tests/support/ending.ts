import { complete } from './course';
import { addChallenge } from './programmes';

/** A new customer, `as`, who has finished a new programme with that `id`. */
export async function withFinisher({ admin, addCustomer }, username: string) {
  const { programme, pack, X, Y } = await addChallenge(admin, `Kurs für ${username}`);
  const customer = await addCustomer(username, { package: pack.label });
  await complete(customer, X, Y);
  return { id: programme.id, as: customer };
}

/** The same, after she has given feedback. */
export async function withFeedback(academy, username: string) {
  const { id, as } = await withFinisher(academy, username);
  await as.patch(`programmes/${id}/feedback`, { answers: [{ question: 'Wie war es?', text: 'Schön' }] });
  return { id, as };
}

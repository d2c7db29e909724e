import { createClient, type Member } from './client';

/** A client that reads as this customer, on the login of `coach`. */
export async function viewAs(coach: Member, customerId: number) {
  const { token } = await coach.post(`customers/${customerId}/view`);
  return { ...createClient(coach.url, { authorization: `Bearer ${token}` }), token: token as string };
}

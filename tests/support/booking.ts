import { addVideo, complete } from './course';
import { addCustomer, type Member } from './client';

export const everyDay = (from = '09:00', to = '12:00') =>
  [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, from, to }));

/**
 * A programme whose package has two one-to-one calls, one after each of its two modules. `addDue` gives a new customer
 * in it with that many calls due.
 */
export async function addCoaching(admin: Member, name = 'Begleitung', terms = {}) {
  const programme = await admin.post('programmes', { name });
  const pack = await admin.post('paks', { programme: programme.id, name, months: 6, oneToOnePlan: [1, 2], ...terms });
  const videos = [];
  for (const title of ['Anfang', 'Ende'])
    videos.push(await addVideo(admin, (await admin.post('modules', { name: title, packages: [pack.id] })).id, title));
  async function addDue(username: string, due = 1, fields = {}) {
    const customer = await addCustomer(admin, username, { package: pack.label, ...fields });
    await complete(customer, ...videos.slice(0, due));
    return customer;
  }
  return { programme, pack, videos, addDue };
}

export const slotsOf = async (member: Pick<Member, 'get'>, path = 'slots'): Promise<string[]> =>
  (await member.get(path)).map(({ startsAt }) => startsAt);

import { logIn, PASSWORD, type Member } from './client';
import { complete } from './course';

/**
 * Writes without pause until it is stopped: a new customer, her first completion and a message from her, again and again.
 * It notes only what the server has confirmed.
 */
export function startWriters(admin: Member, video: { key: string }, label: string, writers = 3) {
  const confirmed = { customers: [] as string[], completions: [] as string[], messages: [] as string[] };
  let isStopped = false;
  let count = 0;

  async function write() {
    const username = `${label}-${++count}`;
    await admin.post('user', { username, email: `${username}@example.org`, password: PASSWORD });
    confirmed.customers.push(username);
    const customer = await logIn(admin.url, username);
    await complete(customer, video);
    confirmed.completions.push(username);
    // Each comes from an address of her own, so that the allowance of one visitor does not end the writing.
    const from = { 'x-forwarded-for': `2001:db8:${Math.floor(Math.random() * 9999)}:${count}::1` };
    const { status } = await customer.send(
      'POST',
      'user/support',
      { firstname: 'A', lastname: 'B', theme: username, message: 'Hallo' },
      from,
    );
    if (status === 200) confirmed.messages.push(username);
  }
  const running = Array.from({ length: writers }, async () => {
    while (!isStopped) await write().catch(() => undefined);
  });

  return {
    confirmed,
    async stop() {
      isStopped = true;
      await Promise.all(running);
      return confirmed;
    },
  };
}

/** What of it the academy no longer has. */
export async function lostOf(admin: Member, { customers, completions, messages }) {
  const { users, progressPercents } = await admin.get('user/getactiveusers');
  const idOf = new Map(users.map(({ username, id }) => [username, id]));
  const themes = new Set((await admin.get('requests')).pending.map(({ theme }) => theme));
  return [
    ...customers.filter((name) => !idOf.has(name)).map((name) => `customer ${name}`),
    ...completions
      .filter((name) => !progressPercents[idOf.get(name) as number]?.percent)
      .map((name) => `completion ${name}`),
    ...messages.filter((name) => !themes.has(name)).map((name) => `message ${name}`),
  ];
}

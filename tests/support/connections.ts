import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { webhookEvents } from '../../src/contracts/connections/webhooks';
import { issueSignupLink } from '../../src/server/areas/connections/signup/signups';
import { createClient, type Client, type Member } from './client';

/** A programme with one free package, whose sign-up page is on. */
export async function addSignupPage(admin: Client, name = 'Mut-Challenge', length: object = { days: 14 }) {
  const programme = await admin.post('programmes', { name });
  const pack = await admin.post('paks', { programme: programme.id, name, ...length });
  const { page } = await admin.put(`paks/${pack.id}/signup-page`, { on: true });
  return { programme, pack, url: page.url as string, slug: page.url.split('/').at(-1) as string };
}

export const codeIn = (link: string) => new URL(link).searchParams.get('code');

/** Leaves a customer with one sign-up that is confirmed and one that is not, without a mail server. */
export async function signUpTwice({ admin, guest, db, services }, email: string) {
  const { slug } = await addSignupPage(admin);
  for (let turn = 0; turn < 2; turn++) await guest.post(`signup/${slug}`, { email, consent: true });
  const mail = await db.selectFrom('mails').selectAll().where('password_link', '=', 'signup').executeTakeFirst();
  await guest.post('signup-links/confirm', { token: codeIn(await issueSignupLink(services, mail)) });
}

export const withApiKey = async (admin: Member, name = 'Shop') =>
  createClient(admin.url, { authorization: `Bearer ${(await admin.post('api-keys', { name })).key}` });

/** A webhook at a name that cannot exist, which the server never looks up. */
export const addDeafWebhook = (admin: Client) =>
  admin.post('outgoing-webhooks', { name: 'Taub', url: 'https://empfaenger.invalid/hook', events: webhookEvents });

/** A real receiver on the loopback interface, which answers with `state.status`. */
export async function startReceiver() {
  const requests: { path: string; headers: any; body: string }[] = [];
  const state = { status: 200, connections: 0 };
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    response.writeHead(state.status, { location: '/woanders' }).end();
  }).on('connection', () => (state.connections += 1));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as any).port}/geheim`;
  return { url, requests, state, stop: () => void server.close().closeAllConnections() };
}

import { createHmac } from 'node:crypto';
import { request as requestHttp } from 'node:http';
import { request as requestHttps } from 'node:https';
import { SECOND } from '../../../platform/clock';
import type { Row } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { SECRET_PREFIX } from './webhooks';

const PATIENCE = 15 * SECOND;

type Outcome = Pick<Row<'webhook_messages'>, 'problem' | 'http_status'>;

/** As https://www.standardwebhooks.com describes it. */
function signedHeaders(secret: string, { public_id, body }: Row<'webhook_messages'>, now: number) {
  const timestamp = Math.floor(now / SECOND);
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${public_id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': public_id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}

/** One POST that follows no redirect and reads no body. */
export async function post(
  { config, clock }: Services,
  { url, secret }: Row<'webhooks'>,
  message: Row<'webhook_messages'>,
  stop: AbortSignal,
): Promise<Outcome> {
  const { agentFor, connectionProblem, isNeverReal } = await import('../../../platform/outside');
  if (isNeverReal(new URL(url))) return { problem: 'unknown-host', http_status: null };
  const agent = agentFor(url, config.allowsPrivateAddresses);
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'WildHeart-Academy',
    ...signedHeaders(secret, message, clock()),
  };
  const request = url.startsWith('https:') ? requestHttps : requestHttp;
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Outcome>((resolve, reject) => {
    const sending = request(url, { method: 'POST', agent, headers, signal: stop }, (answer) => {
      const { statusCode = 0 } = answer;
      resolve({ problem: statusCode >= 200 && statusCode < 300 ? null : 'refused', http_status: statusCode });
      answer.destroy();
    });
    timer = setTimeout(() => sending.destroy(new Error('No answer')), PATIENCE);
    sending.on('error', reject).end(message.body);
  })
    .catch((error: unknown) => ({ problem: connectionProblem(error), http_status: null }))
    .finally(() => clearTimeout(timer));
}

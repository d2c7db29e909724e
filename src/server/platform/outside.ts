import { useAgent } from 'request-filtering-agent';
import { errorCode, errorText } from './errors';

/**
 * The agent for a request to an address that the coach has entered. It judges the address that the name resolves to,
 * as it connects, so no name can lead into the server's own network.
 */
export const agentFor = (url: string, mayBePrivate: boolean) => useAgent(url, { allowPrivateIPAddress: mayBePrivate });

/** RFC 6761 reserves these names as ones that never exist. The sample academy uses one. */
export const isNeverReal = ({ hostname }: URL): boolean => hostname.endsWith('.invalid');

/** Why a request through that agent got no answer. */
export function connectionProblem(error: unknown): 'private-address' | 'unknown-host' | 'certificate' | 'unreachable' {
  const words = `${errorCode(error) ?? ''} ${errorText(error)}`;
  if (/It is (private|meta) IP address/.test(words)) return 'private-address';
  if (words.includes('ENOTFOUND')) return 'unknown-host';
  return /cert|EPROTO/i.test(words) ? 'certificate' : 'unreachable';
}

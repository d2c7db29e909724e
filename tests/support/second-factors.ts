import { createHash, createHmac, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { PASSWORD } from './client';

/** What an authenticator app shows, computed from RFC 6238 and not by the library under test. */
export function codeAt(secret: string, time: number) {
  const bits = [...secret].map((letter) =>
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'),
  );
  const key = Buffer.from(
    bits
      .join('')
      .match(/.{8}/g)
      .map((byte) => parseInt(byte, 2)),
  );
  const step = Buffer.alloc(8);
  step.writeBigUInt64BE(BigInt(Math.floor(time / 30_000)));
  const mac = createHmac('sha1', key).update(step).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

export async function enableCodes(member, now: number, activepassword = PASSWORD) {
  const { secret } = await member.post('one-time-codes/secret');
  const { recoveryCodes } = await member.put('one-time-codes', { secret, code: codeAt(secret, now), activepassword });
  return { secret, recoveryCodes };
}

const sha256 = (data) => createHash('sha256').update(data).digest();
const text = (bytes) => Buffer.from(bytes).toString('base64url');

/** A device with one passkey. Each answer can be bent through `faults`. */
export function createAuthenticator(origin: string) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const { x, y } = publicKey.export({ format: 'jwk' });
  const key = isoCBOR.encode(
    new Map<number, any>([
      [1, 2],
      [3, -7],
      [-1, 1],
      [-2, Buffer.from(x, 'base64url')],
      [-3, Buffer.from(y, 'base64url')],
    ]),
  );
  const id = randomBytes(16);
  const clientData = (type, { challenge }, faults) =>
    JSON.stringify({ type, challenge, origin: faults.origin ?? origin });
  const header = (flags, faults) =>
    Buffer.from([...sha256(new URL(origin).hostname), flags | (faults.unlocked === false ? 1 : 5), 0, 0, 0, 0]);

  return {
    create(options, faults: any = {}) {
      const authData = Buffer.concat([header(64, faults), Buffer.alloc(16), Buffer.from([0, id.length]), id, key]);
      const attestation = new Map<string, any>([
        ['fmt', 'none'],
        ['attStmt', new Map()],
        ['authData', authData],
      ]);
      return {
        id: text(id),
        response: {
          clientDataJSON: text(clientData('webauthn.create', options, faults)),
          attestationObject: text(isoCBOR.encode(attestation)),
        },
      };
    },
    get(options, faults: any = {}) {
      const [data, client] = [header(0, faults), clientData('webauthn.get', options, faults)];
      const signature = sign('sha256', Buffer.concat([data, sha256(client)]), privateKey);
      return {
        id: faults.id ?? text(id),
        response: { clientDataJSON: text(client), authenticatorData: text(data), signature: text(signature) },
      };
    },
  };
}

export async function addPasskey(member, origin: string, activepassword = PASSWORD) {
  const authenticator = createAuthenticator(origin);
  await member.post('passkeys', authenticator.create(await member.post('passkeys/options', { activepassword })));
  return authenticator;
}

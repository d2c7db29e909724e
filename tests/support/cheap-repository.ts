import { createCipheriv, createDecipheriv, createHash, randomBytes, scryptSync } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Storage } from '../../src/server/platform/storage/storage';
import { scratchFolder } from './scratch';

export const KEY = 'SAMPE-SAMPE-22222-33333-44444-55555';

const littleEndian = (bytes: Buffer) => BigInt(`0x${Buffer.from(bytes).reverse().toString('hex')}`);

/** AES-256-CTR with Poly1305-AES, as restic's design document describes. `keys` holds the three keys in a row. */
function sealed(keys: Buffer, value: object): Buffer {
  const nonce = randomBytes(16);
  const text = createCipheriv('aes-256-ctr', keys.subarray(0, 32), nonce).update(JSON.stringify(value));
  const r = littleEndian(keys.subarray(48)) & 0x0ffffffc0ffffffc0ffffffc0fffffffn;
  let sum = 0n;
  for (let at = 0; at < text.length; at += 16)
    sum = ((sum + littleEndian(Buffer.concat([text.subarray(at, at + 16), Buffer.of(1)]))) * r) % (2n ** 130n - 5n);
  sum += littleEndian(createCipheriv('aes-128-ecb', keys.subarray(32, 48), null).update(nonce));
  return Buffer.concat([nonce, text, Buffer.from((sum % 2n ** 128n).toString(16).padStart(32, '0'), 'hex').reverse()]);
}

/** A file for a repository's `keys` folder that `password` opens at scrypt's lowest costs. */
function cheapKeyFile(password: string, masterKeys: object) {
  const [costs, salt] = [{ N: 16, r: 1, p: 1 }, randomBytes(64)];
  const data = sealed(scryptSync(password, salt, 64, costs), masterKeys).toString('base64');
  const content = JSON.stringify({ kdf: 'scrypt', ...costs, salt: salt.toString('base64'), data });
  return { name: createHash('sha256').update(content).digest('hex'), content };
}

/** Gives a repository that restic has made a cheap key for the same password, under a name that restic tries first. */
export async function addCheapKey(storage: Storage, repository: string, password: string) {
  const [{ name }] = await storage.list(`${repository}/keys`);
  const { N, r, p, salt, data } = JSON.parse(String(await buffer(await storage.read(`${repository}/keys/${name}`))));
  const key = scryptSync(password, Buffer.from(salt, 'base64'), 32, { N, r, p, maxmem: 2 ** 28 });
  const bytes = Buffer.from(data, 'base64');
  const opened = createDecipheriv('aes-256-ctr', key, bytes.subarray(0, 16)).update(bytes.subarray(16, -16));
  for (;;) {
    const cheap = cheapKeyFile(password, JSON.parse(String(opened)));
    if (cheap.name < name) return storage.write(`${repository}/keys/${cheap.name}`, Buffer.from(cheap.content));
  }
}

/** An empty repository that `KEY` opens at scrypt's lowest costs. With restic's own, each command takes half a second. */
export function cheapRepository(): string {
  const [folder, master] = [scratchFolder(), randomBytes(64)];
  for (const name of ['data', 'index', 'keys', 'locks', 'snapshots']) mkdirSync(`${folder}/${name}`);
  const part = (from: number, to: number) => master.subarray(from, to).toString('base64');
  const masterKeys = { encrypt: part(0, 32), mac: { k: part(32, 48), r: part(48, 64) } };
  const { name, content } = cheapKeyFile(KEY, masterKeys);
  writeFileSync(`${folder}/keys/${name}`, content);
  const config = { version: 2, id: randomBytes(32).toString('hex'), chunker_polynomial: '25b468838dcb75' };
  writeFileSync(`${folder}/config`, sealed(master, config));
  return folder;
}

/** The operator's repository wins over the coach's bucket, so no generated endpoint is ever contacted. */
export const withoutOutsideBucket = () => ({ OFFSITE_REPOSITORY: cheapRepository(), OFFSITE_KEY: KEY });

import { readdirSync } from 'node:fs';
import path from 'node:path';
import { takesKey, type Contract } from '../../src/contracts/contract';

const CONTRACTS = path.join(import.meta.dirname, '../../src/contracts');

/** Calls that take no `Idempotency-Key` and yet do more than read: they set up, log in or out, or make a secret. */
const NOT_READING =
  /^(setup|login|logout|one-time-codes|passkeys|password-links|uploads|user\/:id\/invitation-link|customers\/:id\/view)/;

function contractsIn(value: any): Contract[] {
  if (value?.method && value.path && value.access) return [value];
  return value?.constructor === Object ? Object.values(value).flatMap(contractsIn) : [];
}

/** Every contract that only reads, so that a new one is measured without being named. */
export async function readingContracts(): Promise<Contract[]> {
  const files = readdirSync(CONTRACTS, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /(?<!test)\.ts$/.test(name),
  );
  const all: Contract[] = [];
  for (const file of files.sort()) all.push(...contractsIn({ ...(await import(path.join(CONTRACTS, file))) }));
  const reads = (contract: Contract) =>
    contract.method === 'GET'
      ? !takesKey(contract)
      : 'output' in contract && !takesKey(contract) && !NOT_READING.test(contract.path);
  return [...new Set(all.filter(reads))];
}

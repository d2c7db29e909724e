import { randomInt } from 'node:crypto';
import type { Repository } from '../../../platform/offsite-config';
import { sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { readStored } from '../../site/settings/store';

/** All that restic needs to open a repository. */
export interface Destination extends Repository {
  key: string;
}

export interface StoredRepository extends Repository {
  /** Who named it. The coach's address must not lead into a private network; one typed in a restore may. */
  enteredBy: 'coach' | 'operator';
}

export interface ChosenDestination extends Destination, StoredRepository {
  source: 'settings' | 'environment';
}

export interface OffsiteSettings {
  offsiteRepository: StoredRepository | null;
  /** It outlives the repository's setting, so that the same bucket opens when it is entered again. */
  offsiteKey: string;
}

export const readOffsiteSettings = ({ db }: Pick<Services, 'db'>) =>
  readStored<OffsiteSettings>(db, { offsiteRepository: null, offsiteKey: '' });

/** Where the backups go, if anywhere. The key is empty until the first run has made one. */
export async function readDestination(
  services: Pick<Services, 'db' | 'config'>,
): Promise<ChosenDestination | undefined> {
  const { offsite } = services.config;
  const { offsiteRepository, offsiteKey } = await readOffsiteSettings(services);
  if (offsite) return { ...offsite, key: offsite.key ?? offsiteKey, enteredBy: 'operator', source: 'environment' };
  return offsiteRepository ? { ...offsiteRepository, key: offsiteKey, source: 'settings' } : undefined;
}

/** Changes with anything that a restore needs, so a confirmation holds only for the sheet that she has seen. */
export const sheetIdOf = ({ repository, variables, key }: Destination): string =>
  sha256(JSON.stringify([repository, Object.entries(variables).sort(), key]));

/** Without the password that the address of a REST server can hold. */
export const shownAddress = (repository: string): string => repository.replace(/(\/\/[^/:@]*):.*@/, '$1@');

/** The key is typed from paper, so it lacks the characters that look alike: 0, O, 1, I and L. */
const KEY_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/** Six groups of five characters, which is 148 bits. */
export function newKey(): string {
  const group = () => Array.from({ length: 5 }, () => KEY_ALPHABET.charAt(randomInt(KEY_ALPHABET.length))).join('');
  return Array.from({ length: 6 }, group).join('-');
}

/** The ways to read a typed key. One of ours may come in lower case, and with spaces, dashes or nothing for its hyphens. */
export function readingsOf(typed: string): string[] {
  const bare = typed.toUpperCase().replace(/[\s\p{Dash}]/gu, '');
  const isOurs = new RegExp(`^[${KEY_ALPHABET}]{30}$`).test(bare);
  return [...new Set([isOurs ? bare.replace(/.{5}(?!$)/g, '$&-') : typed, typed])].filter(Boolean);
}

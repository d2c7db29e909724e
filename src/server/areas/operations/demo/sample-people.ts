import type { PostalAddress } from '../../../../contracts/fields';

// prettier-ignore
const FIRST_NAMES = [
  'Anna', 'Berta', 'Clara', 'Doris', 'Eva', 'Frieda', 'Greta', 'Hanna', 'Ida', 'Jule', 'Käthe', 'Lena', 'Mila', 'Nora',
  'Özlem', 'Paula', 'Rosa', 'Sophie', 'Tilda', 'Ute', 'Vera', 'Wanda', 'Zoë',
];
/** They all say "sample" in German, so that nobody takes them for real people. */
const LAST_NAMES = ['Beispiel', 'Muster', 'Probe', 'Test', 'Exempel', 'Vorlage', 'Modell', 'Platzhalter', 'Entwurf'];

export interface SamplePerson {
  firstname: string;
  lastname: string;
  username: string;
  email: string;
  phone: string;
  /** 0 for the smallest package. */
  packageIndex: number;
  /** The part of her videos that she has done, from 0 to 1. */
  share: number;
  isInvited: boolean;
  isCompleted: boolean;
  /** The part of her term that has passed. */
  elapsed: number;
  daysAway: number;
  address: PostalAddress;
}

/** The three whose logins are printed. */
export const featured = [
  { username: 'anna', role: 'Customer with Basic, in module 5', packageIndex: 0, share: 26 / 84 },
  { username: 'berta', role: 'Customer with Elite, just starting', packageIndex: 1, share: 0 },
  { username: 'clara', role: 'Customer with Ultimate, nearly through', packageIndex: 2, share: 148 / 150 },
];

/** The place, from 0, of the lesson at which most sample customers get stuck. It is in module 5. */
export const HARD_LESSON = 26;

interface Story extends Partial<Pick<SamplePerson, 'share' | 'elapsed'>> {
  /** Her progress is so much older than her last visit. */
  idleDays?: number;
  /** She has had a further programme since. */
  goesOn?: boolean;
}

/** By index: those who have stopped or gone on, without whom "Einblicke" would have nothing to say. */
export const stories: Partial<Record<number, Story>> = {
  9: { elapsed: 1.5, idleDays: 110, goesOn: true },
  19: { elapsed: 1.3, idleDays: 110, goesOn: true },
  20: { elapsed: 0.6, idleDays: 24, share: HARD_LESSON / 84 },
  28: { elapsed: 0.5, idleDays: 20 },
  29: { elapsed: 1.3, idleDays: 200, share: HARD_LESSON / 114 },
  33: { elapsed: 0.5, idleDays: 17 },
  34: { elapsed: 1.5, idleDays: 180, share: HARD_LESSON / 84 },
  36: { elapsed: 0.5, idleDays: 31, share: HARD_LESSON / 114 },
  39: { elapsed: 1.6, idleDays: 150, share: 50 / 84 },
};

const pick = (names: string[], index: number) => names[index % names.length] ?? '';

/** The same person for the same index on every run. */
export function samplePerson(index: number): SamplePerson {
  const firstname = pick(FIRST_NAMES, index);
  const plainName = firstname
    .normalize('NFD')
    .replace(/\P{ASCII}/gu, '')
    .toLowerCase();
  const username = index < FIRST_NAMES.length ? plainName : `${plainName}${index + 1}`;
  const isInvited = index % 13 === 12;
  // Steps of the golden ratio spread evenly; the power puts more people early in the course.
  const spread = 0.02 + 0.9 * ((index * 0.618_034) % 1) ** 1.5;
  const share = featured[index]?.share ?? (isInvited ? 0 : index % 5 === 4 ? 1 : index % 40 === 5 ? 0.71 : spread);
  const elapsed =
    share === 1 ? 1.2 : index % 40 === 5 ? 0.95 : isInvited ? 0.01 * (1 + (index % 3)) : 0.01 + share * 0.88;
  return {
    firstname,
    lastname: pick(LAST_NAMES, index),
    email: `${username}@example.org`,
    // The Bundesnetzagentur keeps these numbers free for films and samples.
    phone: `030 23125${String(index % 1000).padStart(3, '0')}`,
    isInvited,
    isCompleted: share === 1,
    username,
    packageIndex: [0, 1, 0, 2, 0, 1, 0][index % 7] ?? 0,
    share: stories[index]?.share ?? share,
    elapsed: stories[index]?.elapsed ?? elapsed,
    daysAway: index % 18 === 11 ? 19 : index % 6,
    // Somebody's parcel waits for her address.
    address: {
      street: index % 40 === 12 ? '' : `Musterweg ${index + 1}`,
      postcode: '12345',
      city: 'Musterstadt',
      country: '',
    },
    ...featured[index],
  };
}

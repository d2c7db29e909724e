import { fullName } from '../../../../common/german';
import { isoTime } from '../../../platform/clock';
import type { User } from '../../../platform/db/schema';
import { pace } from '../../../platform/pace';
import type { Services } from '../../../platform/services';
import { readUnlessLost } from '../../../platform/storage/storage';
import { avatarKey } from '../../accounts/accounts';
import type { PersonalData, Reader, Vocabulary } from '../../personal-data';
import { readSettings } from '../../site/settings/settings';

// The order of the download as it was released, which mixes the areas. Sections and fields that are not listed come
// last.
const SECTION_ORDER = [
  'notes',
  'coachNotes',
  'followUps',
  'requests',
  'topics',
  'oneToOneCalls',
  'purchases',
  'completions',
  'viewings',
  'mails',
  'unwantedReminders',
  'logins',
  'passkeys',
  'accountChanges',
];
// prettier-ignore
const ACCOUNT_FIELD_ORDER = [
  'id', 'username', 'firstname', 'lastname', 'email', 'phone', 'street', 'postcode', 'city', 'country', 'package',
  'status', 'termStart', 'termEnd', 'pausedSince', 'closedForPayment', 'everythingOpen', 'usesCodes',
  'welcomePackageSentOn', 'createdAt', 'lastActiveAt',
];

function inOrder<T>(items: T[], order: string[], keyOf: (item: T) => string): T[] {
  const rank = (item: T) => (order.includes(keyOf(item)) ? order.indexOf(keyOf(item)) : order.length);
  return items.toSorted((a, b) => rank(a) - rank(b));
}

/** Everything that is stored about one person, with the German labels for showing it. */
export interface Download {
  academy: string;
  createdAt: string;
  personName: string;
  /** A data URL. */
  avatar: string | null;
  /** Absent for a buyer who has none. */
  account?: Vocabulary & { record: object };
  sections: (Vocabulary & { key: string; title: string; records: object[] })[];
}

async function readAvatar({ storage }: Services, { avatar_name }: User): Promise<string | null> {
  if (!avatar_name) return null;
  const image = await readUnlessLost(storage, avatarKey(avatar_name));
  return image ? `data:image/webp;base64,${image.toString('base64')}` : null;
}

async function readAccount({ db, clock }: Services, declared: PersonalData[], user: User) {
  const parts = declared.flatMap(({ account }) => account ?? []);
  const fields: [string, unknown][] = [];
  for (const part of parts) fields.push(...Object.entries(await part.read(db, user, clock())));
  return {
    record: Object.fromEntries(inOrder(fields, ACCOUNT_FIELD_ORDER, ([name]) => name)),
    labels: Object.fromEntries(parts.flatMap(({ labels = {} }) => Object.entries(labels))),
    codes: Object.fromEntries(parts.flatMap(({ codes = {} }) => Object.entries(codes))),
  };
}

/** Reads what the areas have declared as personal data, as far as `reader` may see it. */
export async function collectData(
  services: Services,
  declared: PersonalData[],
  user: User,
  reader: Reader,
): Promise<Download> {
  const { db, clock } = services;
  const now = clock();
  const visible = declared
    .flatMap(({ sections = [] }) => sections)
    .filter(({ onlyFor = reader }) => onlyFor === reader);
  const sections: Download['sections'] = [];
  for (const section of inOrder(visible, SECTION_ORDER, ({ key }) => key))
    sections.push({ ...section, records: await section.read(db, user, { reader, now, storage: services.storage }) });

  return {
    academy: (await readSettings(db)).academyName,
    createdAt: isoTime(now),
    personName: fullName(user),
    avatar: await readAvatar(services, user),
    account: await readAccount(services, declared, user),
    sections,
  };
}

/** Gives each record with its large values loaded. Other requests are answered in between. */
export async function* loaded(records: object[]): AsyncGenerator<object> {
  for (const record of records) {
    await pace();
    const fields: [string, unknown][] = [];
    for (const [name, value] of Object.entries(record))
      fields.push([name, typeof value === 'function' ? await (value as () => Promise<unknown>)() : value]);
    yield Object.fromEntries(fields);
  }
}

/** Indented JSON, one record at a time, since a workbook with its photos may be tens of megabytes. */
export async function* renderJson({ academy, createdAt, account, avatar, sections }: Download): AsyncGenerator<string> {
  yield JSON.stringify({ academy, createdAt, account: account?.record, avatar }, null, 2).replace(/\n}$/, '');
  for (const { key, records } of sections) {
    yield `,\n  ${JSON.stringify(key)}: [`;
    let separator = '';
    for await (const record of loaded(records)) {
      yield `${separator}\n${JSON.stringify(record, null, 2)}`.replaceAll('\n', '\n    ');
      separator = ',';
    }
    yield records.length > 0 ? '\n  ]' : ']';
  }
  yield '\n}\n';
}

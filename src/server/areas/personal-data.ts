import type { Db, User } from '../platform/db/schema';
import type { Storage } from '../platform/storage/storage';

/** Who downloads the data: the customer herself, or the coach answering her request for it. */
export type Reader = 'herself' | 'coach';

/**
 * The German words for the readable download. `office/privacy/readable.ts` already labels common fields such as
 * `createdAt` and `text`, and formats fields whose names end in `At`, `On`, `Since`, `Start` or `End` as times or days.
 */
export interface Vocabulary {
  /** By field name. */
  labels?: Record<string, string>;
  /** For fields that hold a code, such as a status: by field name, then by code. */
  codes?: Record<string, Record<string, string>>;
}

/** One list in the download. */
export interface DataSection extends Vocabulary {
  /** Its key in the JSON file. */
  key: string;
  title: string;
  onlyFor?: Reader;
  /** A large value, such as a photo, may be an async function. It is called when its record is sent. */
  read: (db: Db, user: User, request: { reader: Reader; now: number; storage: Storage }) => Promise<object[]>;
}

/** What an area stores about a person. It never hands out a password hash or a token. */
export interface PersonalData {
  /** Fields that it adds to the download's one `account` record. */
  account?: Vocabulary & { read: (db: Db, user: User, now: number) => object | Promise<object> };
  sections?: DataSection[];
  /** Removes what deleting her row in `users` does not cascade to. Runs just before, in the same transaction. */
  erase?: (trx: Db, user: User, now: number) => Promise<void>;
}

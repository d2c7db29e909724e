import type { Generated, Kysely, Selectable } from 'kysely';
import type { Time } from './columns';
import type { MembershipTables } from './membership-tables';
import type { PurchaseTables } from './purchase-tables';
import type { SearchTables } from './search-tables';
import type { SecurityTables } from './security-tables';
import type { AccountTables } from './account-tables';
import type { AnswerTables } from './answer-tables';
import type { CalendarTables } from './calendar-tables';
import type { CallTables } from './call-tables';
import type { ConnectionTables } from './connection-tables';
import type { ContentTables } from './content-tables';
import type { JournalTables } from './journal-tables';
import type { EndingTables } from './ending-tables';
import type { MailTables } from './mail-tables';
import type { NewsTables } from './news-tables';
import type { OfficeTables } from './office-tables';
import type { ProgressTables } from './progress-tables';
import type { RequestTables } from './request-tables';
import type { ThreadTables } from './thread-tables';
import type { WatchingTables } from './watching-tables';

export const watchableColumn = { videos: 'video_id', recordings: 'recording_id' } as const;

export interface Tables
  extends
    AccountTables,
    AnswerTables,
    CalendarTables,
    CallTables,
    ConnectionTables,
    ContentTables,
    JournalTables,
    EndingTables,
    MailTables,
    MembershipTables,
    NewsTables,
    OfficeTables,
    ProgressTables,
    PurchaseTables,
    RequestTables,
    SearchTables,
    SecurityTables,
    ThreadTables,
    WatchingTables {
  revisions: {
    name: 'catalog' | 'accounts' | 'captions' | 'recordings' | 'settings' | 'schedule' | 'membership' | 'progress';
    number: number;
  };
  settings: { name: string; value: string };
  jobs: {
    id: Generated<number>;
    kind: string;
    payload: string;
    attempts: Generated<number>;
    run_at: Time;
    leased_until: Time | null;
  };
  attempts: { key: string; count: number; expires_at: Time };
  leases: { name: string; owner: string | null; expires_at: Time };
  /** The missing files whose loss has been confirmed, so that they fail no backup. A row goes when its file is back. */
  lost_files: { key: string };
  /** One row: the time that is believed, what the clock said at that moment, and for how long the two have differed. */
  clock_watch: { id: number; believed_at: Time; seen_at: Time; doubted_for: number };
  /** One row for each call that came with an `Idempotency-Key`. */
  call_results: {
    key_hash: string;
    user_id: number | null;
    request_hash: string;
    /** Null while the call runs, empty when it answered nothing worth keeping, and otherwise encrypted. */
    result: string | null;
    /** While the call runs, this is the end of its lease. */
    expires_at: Time;
  };
}

/** The database or a transaction on it. Inside a transaction use only the transaction: any other write would wait for it. */
export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

export type User = Row<'users'>;

import type { Generated } from 'kysely';
import type { Time } from './columns';

export interface JournalTables {
  journal_entries: {
    id: Generated<number>;
    user_id: number;
    /** Made up by her device, so that an entry can be changed before the server has it, and arrives only once. */
    entry_key: string;
    /** The key of the entry beside which this one was kept, when two devices had changed that. */
    copy_of: string | null;
    text: string;
    written_at: Time;
  };
}

import type { Generated } from 'kysely';
import type { UserType } from '../../../contracts/fields';
import type { Day, Flag, Time } from './columns';

export interface AccountTables {
  users: {
    id: Generated<number>;
    type: UserType;
    /** Only ever set for an administrator. */
    assistant: Generated<Flag>;
    username: string;
    username_key: string;
    email: string;
    email_key: string;
    password_hash: string | null;
    /** The Base32 secret of her one-time codes, and the time step of the last code, so that none is accepted twice. */
    code_secret: string | null;
    last_code_step: number | null;
    firstname: string;
    lastname: string;
    phone: string;
    avatar_name: string | null;
    street: Generated<string>;
    postcode: Generated<string>;
    city: Generated<string>;
    country: Generated<string>;

    /** How often some of her progress was taken back. It only tells caches to read hers again. */
    progress_removals: Generated<number>;
    welcome_package_sent_on: Day | null;
    /** The administrator who ticked it off. Null after an import. */
    welcome_package_sent_by: number | null;
    /** Her own use of the academy, to within minutes. Null until her first login. */
    last_active_at: Time | null;
    created_at: Time;
  };
  /** Addresses that are hers by the word of an order, an import, a sign-up or the coach. They stay when she types another. */
  known_addresses: { email_key: string; user_id: number; source: 'order' | 'import' | 'coach' | 'signup' };
}

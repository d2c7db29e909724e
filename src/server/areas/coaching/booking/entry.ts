import type { Row } from '../../../platform/db/schema';
import { spanOf } from './offer';

type Call = Pick<Row<'one_to_one_calls'>, 'id' | 'starts_at' | 'minutes' | 'sequence'>;

interface Setting {
  baseUrl: string;
  academyName: string;
  meetingUrl: string;
  /** Only for the coach. An entry passes through a calendar provider, so it holds no more of her, and no topic. */
  firstname?: string;
}

/** A one-to-one call as calendars get it. The feed and the mails share its id, so that it updates in place. */
export const entryOf = (call: Call, { baseUrl, academyName, meetingUrl, firstname }: Setting) => ({
  id: `one-to-one-call-${call.id}@${new URL(baseUrl).hostname}`,
  sequence: call.sequence,
  ...spanOf(call),
  summary: firstname ? `1:1-Call mit ${firstname}` : `1:1-Call · ${academyName}`,
  link: meetingUrl,
});

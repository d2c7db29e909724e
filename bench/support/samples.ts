import type Sqlite from 'better-sqlite3';
import type { Contract } from '../../src/contracts/contract';
import { tableForm } from '../../tests/support/tables';

/** The value for a path's first parameter, by the word in front of it. */
export function findSamples(sqlite: Sqlite.Database, calendarToken: string): Record<string, unknown> {
  const first = (query: string) => sqlite.prepare(query).pluck().get();
  const customer = first("select id from users where username = 'anna'");
  return {
    customers: customer,
    user: customer,
    getuser: customer,
    calendars: calendarToken,
    appointments: new Date().toISOString().slice(0, 10),
    videos: first('select id from videos order by id'),
    attachments: first('select id from attachments'),
    recordings: first('select max(id) from recordings where hidden = 0'),
    calls: first('select name from recordings where hidden = 0'),
    screenshots: first('select name from screenshots'),
    mails: first('select max(id) from mails'),
    buyers: first('select id from orders where user_id is null'),
  };
}

export const samplePath = (path: string, samples: Record<string, unknown>): string =>
  path
    .replace(':format', 'html')
    .replace(/([\w-]+)\/:\w+/g, (_, word: string) => `${word}/${encodeURIComponent(String(samples[word] ?? 1))}`);

const inputs: Record<string, unknown> = {
  search: { query: 'ein' },
  'buyers/search': { query: 'beispiel' },
  'audit-log/search': { source: 'command' },
  'mailings/preview': { to: 'active', subject: 'Rundbrief', message: 'Hallo {vorname}' },
  'customers/import/preview': tableForm('E-Mail\nneu@example.org'),
};

export const sampleInput = ({ method, path }: Contract) => (method === 'GET' ? undefined : (inputs[path] ?? {}));

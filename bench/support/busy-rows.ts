import type Sqlite from 'better-sqlite3';
import { DAY } from '../../src/server/platform/clock';

/**
 * What else five years leave behind: for each customer an order paid in six instalments, three settled requests and
 * logins that have run out. One in twenty has cancelled, and one in a hundred waits for an answer.
 */
export function addBusiness(sqlite: Sqlite.Database): void {
  const customers = "from users where type = 'regular'";
  const times = (count: number) => `(select key + 1 as n from json_each('${JSON.stringify(Array(count).fill(0))}'))`;
  const longAgo = Date.now() - 400 * DAY;
  sqlite.exec(`
    insert into orders (provider, order_number, provider_product_id, product_name, is_test, buyer, email_key, user_id,
        package_id, state, granted, created_at)
      select 'digistore24', 'ALT-' || id, '100001', 'WildHeart Basic', 0,
        json_object('firstname', firstname, 'lastname', lastname, 'email', email, 'phone', '', 'street', street,
          'postcode', postcode, 'city', city, 'country', country), email_key, id, 1, 'paid', 1, created_at ${customers};
    insert into payment_events (provider, key_hash, type, meaning, instalment, is_test, further_references, order_id,
        outcome, received_at)
      select provider, order_number || '/' || n, iif(n = 7, 'on_rebill_cancelled', 'on_payment'),
        iif(n = 7, 'cancelled', 'payment'), n, 0, '[]', id, 'recorded', created_at
      from orders, ${times(7)} where order_number like 'ALT-%' and (n < 7 or id % 20 = 0);
    insert into requests (user_id, kind, firstname, lastname, theme, message, from_package_id, status, created_at)
      select id, 'support', firstname, lastname, 'Beispielfrage', 'Wo finde ich das Workbook?', 1,
        iif(n = 3 and id % 100 = 0, 'open', 'answered'), created_at from ${times(3)}, users where type = 'regular';
    insert into request_replies (request_id, text, created_at, waited_since)
      select id, 'Auf der Startseite.', created_at, created_at from requests where status = 'answered';
    insert into logins (user_id, secret_hash, device, created_at, last_seen_at)
      select id, hex(randomblob(20)), 'Beispiel', ${longAgo}, ${longAgo} from ${times(3)}, users where type = 'regular';
    insert into one_time_links (token_hash, purpose, user_id, expires_at)
      select hex(randomblob(20)), 'reset', id, ${longAgo} ${customers};
    insert into attempts (key, count, expires_at) select 'login:' || id || ':sample', 1, ${longAgo} ${customers};
    insert into call_results (key_hash, user_id, request_hash, result, expires_at)
      select hex(randomblob(20)), id, '', '', ${longAgo} from ${times(5)}, users where type = 'regular'`);
}

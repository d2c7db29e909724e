import { sql, type Kysely } from 'kysely';

const MODULES = 25;

/** What a new installation starts with: three packages and their empty modules. */
export async function createPackages(db: Kysely<unknown>): Promise<void> {
  await sql`
    insert into packages (id, label, name, rank, active, months, one_to_one_plan, includes_mobile_number) values
      (1, 'WildHeart Basic', 'WildHeart Basic', 1, 1, 6, '[5,null]', 0),
      (2, 'WildHeart Elite', 'WildHeart Elite', 2, 1, 8, '[6,13,null]', 0),
      (3, 'WildHeart Ultimate', 'WildHeart Ultimate', 3, 1, 10, '[6,13,19,null]', 1)`.execute(db);

  const modules = Array.from({ length: MODULES }, (_, index) => sql`('', ${index + 1})`);
  await sql`insert into modules (name, position) values ${sql.join(modules)}`.execute(db);
  await sql`
    insert into package_modules (package_id, module_id)
      select 1, id from modules where position <= 14
      union all select 2, id from modules where position <= 19
      union all select 3, id from modules`.execute(db);
}

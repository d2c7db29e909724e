import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import * as z from 'zod/mini';
import { validate } from '../../contracts/failures';
import { email } from '../../contracts/email-field';
import { line, newPassword, requiredLine } from '../../contracts/fields';
import { editAccounts, listAdministrators, updateAccount } from '../areas/accounts/accounts';
import { createAdministrator, hasAdministrator } from '../areas/accounts/administrators';
import { findByLoginName } from '../areas/accounts/login-names';
import { issueLink, RESET_LIFETIME } from '../areas/accounts/one-time-links';
import { hashNewPassword } from '../areas/accounts/passwords';
import { removeSecondFactors } from '../areas/accounts/second-factors';
import { recordEntries } from '../areas/site/audit/entries';
import { MINUTE } from '../platform/clock';
import type { Db } from '../platform/db/schema';
import { invalid, OperatorError } from '../platform/errors';
import { isAdministrator, isFullAdministrator } from '../platform/roles';
import type { Services } from '../platform/services';
import { withServices } from './with-services';

function checked<Schema extends z.ZodMiniType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = validate(schema, value);
  if (result.fields) throw invalid(result.fields);
  return result.data;
}

/** Drops only the byte-order mark and the line ending, which `echo` and editors add. Spaces belong to the password. */
async function hashFromStdin(): Promise<string> {
  if (process.stdin.isTTY) console.error('Type the password, then press Enter and Ctrl+D.');
  const typed = (await text(process.stdin)).replace(/[\r\n]+$/, '');
  if (/[\0\uFFFD]/.test(typed)) throw new OperatorError('The password must be UTF-8 text.');
  if (/[\r\n]/.test(typed)) throw new OperatorError('The password must be one line.');
  return hashNewPassword(checked(z.object({ password: newPassword }), { password: typed }).password, 'password');
}

const audit = (db: Db, action: string, userId: number, now: number) =>
  recordEntries(db, [{ source: 'command', action, userId }], now);

const newAdministrator = z.object({
  username: requiredLine,
  email,
  firstname: z.optional(line),
  lastname: z.optional(line),
  assistant: z.optional(z.boolean()),
});

async function add({ db, clock }: Services, options: unknown): Promise<void> {
  const fields = checked(newAdministrator, options);
  const passwordHash = await hashFromStdin();
  const user = await editAccounts(db, async (trx) => {
    if (fields.assistant && !(await hasAdministrator(trx)))
      throw new OperatorError('The first administrator cannot be an assistant. Add one without --assistant first.');
    const created = await createAdministrator(trx, { ...fields, passwordHash }, clock());
    await audit(trx, fields.assistant ? 'Assistenz angelegt' : 'Administrator angelegt', created.id, clock());
    return created;
  });
  console.log(`Added the ${fields.assistant ? 'assistant' : 'administrator'} ${user.username} <${user.email}>.`);
}

async function chooseAdministrator(db: Db, name: string | undefined) {
  const administrators = await listAdministrators(db);
  if (administrators.length === 0) throw new OperatorError('There is no administrator yet. Use "wildheart admin add".');
  const [first, second] = administrators.filter(isFullAdministrator);
  const user = name ? await findByLoginName(db, name) : second ? undefined : first;
  if (user && isAdministrator(user)) return user;
  const names = administrators.map(({ username }) => username).join(', ');
  throw new OperatorError(`Name one of the administrators with --username: ${names}.`);
}

async function resetPassword(services: Services, options: { username?: string; passwordStdin?: boolean }) {
  const { db, clock } = services;
  const { id, username } = await chooseAdministrator(db, options.username);
  if (!options.passwordStdin) {
    const link = await db.transaction().execute(async (trx) => {
      await audit(trx, 'Link für ein neues Passwort erstellt', id, clock());
      return issueLink({ ...services, db: trx }, 'reset', id);
    });
    console.log(`${username} can choose a new password here within ${RESET_LIFETIME / MINUTE} minutes:\n  ${link}`);
    return;
  }
  const passwordHash = await hashFromStdin();
  await editAccounts(db, async (trx) => {
    await updateAccount(trx, id, { passwordHash }, { now: clock(), byOperator: true });
    await audit(trx, 'Passwort geändert', id, clock());
  });
  console.log(`Changed the password of ${username} and ended all logins of that account.`);
}

async function resetSecondFactors({ db, clock }: Services, options: { username?: string }) {
  const user = await chooseAdministrator(db, options.username);
  await editAccounts(db, async (trx) => {
    await removeSecondFactors(trx, user, clock());
    await audit(trx, 'Einmalcodes und Passkeys zurückgesetzt', user.id, clock());
  });
  console.log(`Removed the one-time codes and passkeys of ${user.username} and ended all logins of that account.`);
}

export function addAdminCommand(program: Command): void {
  const admin = program.command('admin').description('manage administrators');
  admin
    .command('add')
    .description('add an administrator')
    .requiredOption('--username <name>', 'the name to log in with')
    .requiredOption('--email <address>', 'the e-mail address')
    .requiredOption('--password-stdin', 'read the password from standard input')
    .option('--firstname <name>', 'the first name')
    .option('--lastname <name>', 'the last name')
    .option('--assistant', 'give her only the rights of an assistant')
    .action((options: unknown) => withServices((services) => add(services, options)));
  admin
    .command('reset-password')
    .description("print a one-time link for choosing an administrator's password, or set it")
    .option(
      '--username <name>',
      'the username or e-mail address; needed for an assistant, or with several full administrators',
    )
    .option('--password-stdin', 'set the password from standard input')
    .action((options: Parameters<typeof resetPassword>[1]) =>
      withServices((services) => resetPassword(services, options)),
    );
  admin
    .command('reset-second-factors')
    .description("remove an administrator's one-time codes and passkeys")
    .option(
      '--username <name>',
      'the username or e-mail address; needed for an assistant, or with several full administrators',
    )
    .action((options: { username?: string }) => withServices((services) => resetSecondFactors(services, options)));
}

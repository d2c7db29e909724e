import { mailTexts, placeholdersOfMail, type MailText } from '../../../contracts/mail-texts';
import { placeholdersIn } from '../../../contracts/placeholders';
import { quotedTexts } from '../../../contracts/texts';
import { getMailWording, rewordMail, rewordText } from '../../../contracts/wording';
import type { Db } from '../../platform/db/schema';
import { invalid, refuse } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { editSettings, readStored, writeStored } from '../settings/store';

interface Wording {
  rewordedTexts: Record<string, string>;
  rewordedMails: Record<string, MailText>;
}

/** Only what differs from the original is stored, so that the rest follows later releases. */
export const readWording = (db: Db) => readStored<Wording>(db, { rewordedTexts: {}, rewordedMails: {} });

/** A mistyped placeholder would reach customers as it is. */
export function requireKnownPlaceholders(fields: Record<string, string>, known: string[]): void {
  const faulty = Object.entries(fields).filter(([, text]) =>
    placeholdersIn(text).some((name) => !known.includes(name)),
  );
  if (faulty.length > 0) throw invalid(Object.fromEntries(faulty.map(([field]) => [field, 'unknown-placeholder'])));
}

function nameIn<Table extends object>(table: Table, name: string): keyof Table & string {
  if (!Object.hasOwn(table, name)) throw refuse('not-found');
  return name as keyof Table & string;
}

function reword(db: Db, part: keyof Wording, name: string, value: string | MailText | undefined): Promise<void> {
  return editSettings(db, async (trx) =>
    writeStored(trx, { [part]: { ...(await readWording(trx))[part], [name]: value } }),
  );
}

export const wordingRoutes = ({ db }: Services): Route[] => [
  route(getMailWording, async () => (await readWording(db)).rewordedMails),

  route(rewordText, ({ params, input }) => {
    const original = quotedTexts[nameIn(quotedTexts, params.name)];
    requireKnownPlaceholders(input, placeholdersIn(original));
    return reword(db, 'rewordedTexts', params.name, input.text === original ? undefined : input.text);
  }),

  route(rewordMail, ({ params, input }) => {
    const name = nameIn(mailTexts, params.name);
    requireKnownPlaceholders(input, placeholdersOfMail(name));
    const isOriginal = input.subject === mailTexts[name].subject && input.text === mailTexts[name].text;
    return reword(db, 'rewordedMails', name, isOriginal ? undefined : input);
  }),
];

import { mailTexts, placeholdersOfMail, type MailName } from '../../../../common/mail-texts';
import { placeholdersIn } from '../../../../common/placeholders';
import { getMailWording, getTextWording, rewordMail, rewordText } from '../../../../contracts/site/wording';
import { found, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { readSettings } from '../settings/settings';
import { readTextWording } from './shown-texts';
import { readWording, requireKnownPlaceholders, reword } from './wording';

function mailNamed(name: string): MailName {
  if (!Object.hasOwn(mailTexts, name)) throw refuse('not-found');
  return name as MailName;
}

export const wordingRoutes = ({ db }: Services): Route[] => [
  route(getMailWording, async () => (await readWording(db)).rewordedMails),

  route(getTextWording, async () => ({
    polishedGerman: (await readSettings(db)).polishedGerman,
    texts: await readTextWording(db),
  })),

  route(rewordText, async ({ params, input }) => {
    const { original, standard } = found((await readTextWording(db)).find(({ name }) => name === params.name));
    requireKnownPlaceholders(input, placeholdersIn(original));
    return reword(db, 'rewordedTexts', params.name, () => (input.text === standard ? undefined : input.text));
  }),

  route(rewordMail, ({ params, input }) => {
    const name = mailNamed(params.name);
    requireKnownPlaceholders(input, placeholdersOfMail(name));
    const { subject, text } = mailTexts[name];
    return reword(db, 'rewordedMails', name, (current) => {
      const changed = { subject, text, ...current, ...input };
      return changed.subject === subject && changed.text === text ? undefined : changed;
    });
  }),
];

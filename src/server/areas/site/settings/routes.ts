import { isReadableAccent } from '../../../../common/accent';
import type { FieldErrors } from '../../../../contracts/failures';
import { publicLinks } from '../../../../contracts/site/public-links';
import { getSettings, memberLinks, saveSettings, type Settings } from '../../../../contracts/site/settings';
import { invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { parseWebAddress } from '../../../platform/web-address';
import { checkPersonalTexts } from '../branding/personal-texts';
import { readSettings, settingsSaved } from './settings';
import { editSettings, writeStored } from './store';

const linkNames = new Set([...Object.keys(publicLinks.shape), ...Object.keys(memberLinks.shape)]);

function withCompleteLinks(changes: Partial<Settings>): object {
  const errors: FieldErrors = {};
  const entries = Object.entries(changes).map(([name, value]): [string, unknown] => {
    if (!linkNames.has(name) || typeof value !== 'string' || value === '') return [name, value];
    const address = parseWebAddress(value);
    if (!address) errors[name] = 'invalid-link';
    return [name, address?.href];
  });
  if (Object.keys(errors).length > 0) throw invalid(errors);
  return Object.fromEntries(entries);
}

export const settingsRoutes = ({ db }: Services): Route[] => [
  route(getSettings, () => readSettings(db)),
  route(saveSettings, async ({ caller, input }) => {
    if (input.administratorsNeedCodes && !caller.user.code_secret)
      throw invalid({ administratorsNeedCodes: 'own-codes-first' });
    if (input.accentColor && !isReadableAccent(input.accentColor)) throw invalid({ accentColor: 'low-contrast' });
    checkPersonalTexts(input, await readSettings(db));
    const changes = withCompleteLinks(input);
    await editSettings(db, async (trx) => {
      const before = await readSettings(trx);
      await writeStored(trx, changes);
      await settingsSaved.announce(trx, { before });
    });
    return readSettings(db);
  }),
];

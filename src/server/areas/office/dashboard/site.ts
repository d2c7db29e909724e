import { DEFAULT_ACCENT, paletteOf } from '../../../../common/accent';
import { publicLinks } from '../../../../contracts/site/public-links';
import type { Site } from '../../../../contracts/site/site';
import type { Db } from '../../../platform/db/schema';
import { hasAdministrator } from '../../accounts/administrators';
import { readCoach } from '../../site/branding/coach';
import { presentLogo, readLogo } from '../../site/branding/logo';
import { readShownTexts } from '../../site/branding/shown-texts';
import { readSettings } from '../../site/settings/settings';

/** What every page needs before it draws, logged in or not. */
export async function readSite(db: Db): Promise<Site> {
  const settings = await readSettings(db);
  const logo = await readLogo(db);
  return {
    name: settings.academyName,
    coach: await readCoach(db),
    logo: logo ? presentLogo(logo) : undefined,
    palette: settings.accentColor === DEFAULT_ACCENT ? undefined : paletteOf(settings.accentColor),
    texts: await readShownTexts(db),
    // It is also written into the page, where no contract filters it.
    links: publicLinks.parse(settings),
    awaitsSetup: !(await hasAdministrator(db)),
  };
}

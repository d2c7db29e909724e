import { urlOf } from '../../../../contracts/contract';
import { portraitFile } from '../../../../contracts/site/coach';
import type { Coach } from '../../../../contracts/site/site';
import type { Db } from '../../../platform/db/schema';
import { BRANDING_FOLDER } from '../../../platform/storage/folders';
import { readSettings } from '../settings/settings';
import { readStored } from '../settings/store';

/** A square JPEG, which mail programs and PDFs can show too. */
export const portraitKey = (name: string) => `${BRANDING_FOLDER}/portrait-${name}`;

export const readPortraitName = async (db: Db) =>
  (await readStored<{ portraitName: string | null }>(db, { portraitName: null })).portraitName ?? undefined;

/** The coach as her customers see her. Undefined until she has given a name or a portrait. */
export async function readCoach(db: Db): Promise<Coach | undefined> {
  const { coachName, academyName } = await readSettings(db);
  const name = await readPortraitName(db);
  if (!coachName && !name) return undefined;
  return { name: coachName || academyName, portrait: name && urlOf(portraitFile, { name }) };
}

/** What customers call the coach. The academy's name stands in until she has given hers. */
export async function readCoachName(db: Db): Promise<string> {
  const { coachName, academyName } = await readSettings(db);
  return coachName || academyName;
}

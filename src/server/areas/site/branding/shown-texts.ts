import { quotedTexts, type TextName } from '../../../../common/texts';
import type { TextWording } from '../../../../contracts/site/wording';
import type { Db } from '../../../platform/db/schema';
import { readSettings } from '../settings/settings';
import { polishedTexts } from './polished-texts';
import { readWording } from './wording';

/** Each text with what stands in its place: the coach's own wording, else the polished one if she has chosen that. */
export async function readTextWording(db: Db): Promise<TextWording[]> {
  const { rewordedTexts } = await readWording(db);
  const { polishedGerman } = await readSettings(db);
  return (Object.keys(quotedTexts) as TextName[]).map((name) => {
    const [original, polished] = [quotedTexts[name], polishedTexts[name]];
    // The specification has one word for both buttons, so the coach's word for the preview is also that for playing.
    const inherited = name === 'play' ? rewordedTexts.preview : undefined;
    const standard = inherited ?? (polishedGerman ? polished : undefined) ?? original;
    return { name, original, polished, standard, own: rewordedTexts[name] };
  });
}

/** The texts that a page must show otherwise than its code has them. */
export async function readShownTexts(db: Db): Promise<Record<string, string>> {
  const shown = (await readTextWording(db)).flatMap(({ name, original, standard, own = standard }) =>
    own === original ? [] : [[name, own] as const],
  );
  return Object.fromEntries(shown);
}

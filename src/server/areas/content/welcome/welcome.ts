import type { WelcomeVideo } from '../../../../contracts/content/content';
import { welcomeVideoFile } from '../../../../contracts/content/welcome';
import { urlOf } from '../../../../contracts/contract';
import type { Db, Row } from '../../../platform/db/schema';
import { parseVideoLink } from '../catalog/video-link';
import { coverOf } from '../covers/names';
import { extrasOf, isAudio, type Media } from '../media/media';

export const WELCOME_ID = 1;

/** The video that greets customers on their start page. It is no lesson: nothing locks it, and it counts for nothing. */
export interface Welcome {
  row: Row<'welcome_video'>;
  media?: Media;
  /** Absent until there is a source that plays. */
  shown?: WelcomeVideo;
}

function addressesOf(link: string | null, media: Media | undefined): WelcomeVideo | undefined {
  if (media) {
    const kind = isAudio(media) ? 'audio' : undefined;
    return { kind, url: urlOf(welcomeVideoFile), duration: media.duration_seconds ?? undefined, ...extrasOf(media) };
  }
  const parsed = link ? parseVideoLink(link) : undefined;
  if (!parsed) return undefined;
  if (parsed.kind === 'embed') return { url: parsed.url, embed: parsed.embed };
  return { url: parsed.url, hls: parsed.kind === 'hls' ? parsed.url : undefined };
}

export async function loadWelcome(db: Db): Promise<Welcome | undefined> {
  const row = await db.selectFrom('welcome_video').selectAll().executeTakeFirst();
  if (!row) return undefined;
  const media = await db.selectFrom('media').selectAll().where('id', '=', row.media_id).executeTakeFirst();
  const addresses = addressesOf(row.link, media);
  return { row, media, shown: addresses && { ...addresses, poster: coverOf(row) ?? addresses.poster } };
}

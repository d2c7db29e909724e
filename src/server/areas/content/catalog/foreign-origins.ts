import { embedHosts } from '../../../../common/video-hosts';
import type { Db } from '../../../platform/db/schema';
import type { ForeignOrigins } from '../../../platform/http/security-policy';
import { readCatalog } from './catalog';

/** The hosts that pasted links need in the content security policy. */
export async function foreignOrigins(db: Db): Promise<ForeignOrigins> {
  const { videos, welcome } = await readCatalog(db);
  const streams = [...videos.values()].flatMap(({ source }) =>
    source?.kind === 'hls' ? new URL(source.url).origin : [],
  );
  if (welcome?.row.link && welcome.shown?.hls) streams.push(new URL(welcome.shown.hls).origin);
  return { frames: Object.keys(embedHosts).map((host) => `https://${host}`), streams: [...new Set(streams)] };
}

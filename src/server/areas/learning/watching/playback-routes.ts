import { coverFile } from '../../../../contracts/content/covers';
import {
  getRecording,
  getVideo,
  mediaFile,
  savePosition,
  watchableKinds,
} from '../../../../contracts/learning/watching';
import { found } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { readCatalog } from '../../content/catalog/catalog';
import { coverKey, coverUrl } from '../../content/covers/names';
import { callingMember, type Member } from '../../membership/members';
import { readCourse, watchableVideo } from '../course/course';
import { isLost } from '../../content/media/lost';
import type { Media } from '../../content/media/media';
import { findOpenRecording } from '../recordings/access';
import { readPositions } from '../recordings/positions';
import { presentRecording } from '../../content/recordings/recordings';
import { requireAnyWatchable, requireWatchable } from './access';
import { captionsUrlOf, readLesson } from './lesson';
import { recordPosition } from './positions';
import { SECOND } from '../../../platform/clock';

/**
 * The files of a media folder that may be requested, with their content types. The uploaded original is never served
 * from here.
 */
const SERVED_FILES: [RegExp, string][] = [
  [/^(master|\d+)\.m3u8$/, 'application/vnd.apple.mpegurl'],
  [/^\d+\.mp4$/, 'video/mp4'],
  [/^sound\.m4a$/, 'audio/mp4'],
  [/^poster\.jpg$/, 'image/jpeg'],
];

export function playbackRoutes(services: Services): Route[] {
  const { db, storage, clock } = services;

  async function watchableMedia(user: Member, mediaId: number): Promise<Media> {
    const { welcome, videosByMedia } = await readCatalog(db);
    if (welcome?.media?.id === mediaId) return welcome.media;
    const videos = videosByMedia.get(mediaId) ?? [];
    const source = videos[0]?.source;
    if (source?.kind !== 'upload') return (await findOpenRecording(db, user, { media_id: mediaId })).media;
    requireAnyWatchable(await readCourse(db, user), videos);
    return source.media;
  }

  return [
    route(getVideo, async ({ caller, params: { id } }) => {
      const user = await callingMember(services, caller);
      return readLesson(services, user, watchableVideo(await readCourse(db, user), id));
    }),

    route(getRecording, async ({ caller, params: { id } }) => {
      const recording = await findOpenRecording(db, await callingMember(services, caller), { id });
      return {
        ...presentRecording(recording, caller.user),
        captions: await captionsUrlOf(db, { kind: 'recordings', id }),
        seconds: (await readPositions(db, caller.user.id)).get(id) ?? 0,
        lost: (await isLost(services, recording.media)) || undefined,
      };
    }),

    ...watchableKinds.map((kind) =>
      route(savePosition[kind], async ({ caller, params: { id }, input }) => {
        const user = await callingMember(services, caller);
        await requireWatchable(db, user, { kind, id });
        const position = { seconds: input.seconds, age: (input.ageSeconds ?? 0) * SECOND };
        if (!isAdministrator(user)) await recordPosition(db, user.id, { kind, id }, position, clock());
      }),
    ),

    route(coverFile, async ({ caller, params: { name }, reply }) => {
      const { programmes, allModules, welcome, videos } = await readCatalog(db);
      const url = coverUrl(name);
      const isForAll =
        [...programmes, ...allModules].some(({ cover }) => cover === url) || welcome?.shown?.poster === url;
      if (!isForAll) {
        const lessons = [...videos.values()].filter(({ poster }) => poster === url);
        requireAnyWatchable(await readCourse(db, await callingMember(services, caller)), lessons);
      }
      return sendFile(reply, storage, coverKey(name), 'image/jpeg');
    }),

    route(mediaFile, async ({ caller, params: { id, name }, reply }) => {
      const { folder } = await watchableMedia(await callingMember(services, caller), id);
      const [, contentType] = found(SERVED_FILES.find(([pattern]) => pattern.test(name)));
      return sendFile(reply, storage, `${folder}/${name}`, contentType);
    }),
  ];
}

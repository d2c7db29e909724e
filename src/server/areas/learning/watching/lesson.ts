import { urlOf } from '../../../../contracts/contract';
import { captionsFile, type Lesson, type Watchable } from '../../../../contracts/learning/watching';
import type { Db } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { listAttachments } from '../../content/attachments/attachments';
import { hasCaptions } from '../../content/captions/captions';
import type { CatalogVideo } from '../../content/catalog/catalog';
import { presentVideo, videoForAdministrator } from '../../content/catalog/present';
import { isLost } from '../../content/media/lost';
import type { Member } from '../../membership/members';
import { readPosition } from './positions';

export const captionsUrlOf = async (db: Db, watchable: Watchable): Promise<string | undefined> =>
  (await hasCaptions(db, watchable)) ? urlOf(captionsFile[watchable.kind], watchable) : undefined;

/** The caller has checked that she may have it. */
export async function readLesson(services: Services, user: Member, video: CatalogVideo): Promise<Lesson> {
  const { db } = services;
  const { id, description, text, questions, source } = video;
  return {
    ...(isAdministrator(user) ? videoForAdministrator(video) : presentVideo(video, true)),
    description,
    text,
    questions,
    attachments: await listAttachments(db, { videoId: id }),
    captions: await captionsUrlOf(db, { kind: 'videos', id }),
    seconds: await readPosition(db, user.id, id),
    lost: (source?.kind === 'upload' && (await isLost(services, source.media))) || undefined,
  };
}

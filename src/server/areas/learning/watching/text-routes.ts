import { PICTURE_NAME, pictureAddress, pictureNamesIn } from '../../../../common/formatted-text/addresses';
import { readMarkdown } from '../../../../common/formatted-text/read';
import { addPicture, getIntroduction, pictureFile } from '../../../../contracts/content/texts';
import { invalid, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import { memoizePerObject } from '../../../platform/memoize';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { moduleById, type CatalogModule, type CatalogVideo } from '../../content/catalog/catalog';
import { pictureKey, storePicture } from '../../content/texts/pictures';
import { callingMember } from '../../membership/members';
import { readCourse, type Course } from '../course/course';
import { openContentOf } from '../course/open-content';
import { requireAnyWatchable } from './access';

export const introductionOf = memoizePerObject(({ introduction }: CatalogModule) => ({
  text: introduction,
  blocks: readMarkdown(introduction),
}));

const picturesOf = memoizePerObject(
  (owner: CatalogModule | CatalogVideo) => new Set(pictureNamesIn('text' in owner ? owner.text : owner.introduction)),
);

/** Several texts may show one picture. One of them that is open to her is enough. */
function requireOpenPicture(course: Course, name: string): void {
  const showsIt = (owner: CatalogModule | CatalogVideo) => picturesOf(owner).has(name);
  const modules = course.catalog.allModules.filter(showsIt);
  const lessons = course.catalog.allModules.flatMap(({ videos }) => videos).filter(showsIt);
  const { hasModule } = openContentOf(course);
  if (modules.some(({ id }) => hasModule(id))) return;
  if (modules.length > 0 && lessons.length === 0) throw refuse('video-locked');
  requireAnyWatchable(course, lessons);
}

export const textRoutes = (services: Services): Route[] => [
  route(getIntroduction, async ({ caller, params }) => {
    const course = await readCourse(services.db, await callingMember(services, caller));
    const module = moduleById(course.catalog, params.id);
    const isOpen = isAdministrator(caller.user) || openContentOf(course).hasModule(module.id);
    return isOpen ? introductionOf(module) : { text: '', blocks: [] };
  }),

  route(addPicture, async ({ file }) => {
    if (!file) throw invalid({ image: 'image-format' });
    const name = await storePicture(services, file.path);
    return { name, markdown: `![](${pictureAddress(name)})` };
  }),

  route(pictureFile, async ({ caller, params: { name }, reply }) => {
    if (!PICTURE_NAME.test(name)) throw refuse('not-found');
    if (!isAdministrator(caller.user))
      requireOpenPicture(await readCourse(services.db, await callingMember(services, caller)), name);
    return sendFile(reply, services.storage, pictureKey(name), 'image/webp');
  }),
];

import type { Module, PackageDetails } from '../../contracts/content/content';
import type { ProgrammeView, SessionUser } from '../../contracts/learning/session';

/** All her programmes, beginning with the one that the user's own fields describe. */
export const programmesOf = (user: SessionUser): ProgrammeView[] => [user, ...(user.otherProgrammes ?? [])];

/** The first of her modules that matches, in whichever of her programmes. A bonus module has none. */
export function findModule(
  user: SessionUser,
  matches: (module: Module) => boolean,
): { module: Module; programme?: ProgrammeView } | undefined {
  return [
    ...programmesOf(user).flatMap((programme) => programme.pack.modules.map((module) => ({ module, programme }))),
    ...(user.bonus?.modules ?? []).map((module) => ({ module })),
  ].find(({ module }) => matches(module));
}

export const findModuleOfVideo = (user: SessionUser, videoId: number) =>
  findModule(user, ({ videos }) => videos.some(({ id }) => id === videoId));

/** Whether one of her packages includes it. A closed one counts, so that its pages can say why they are closed. */
export const includes = (user: SessionUser, what: keyof PackageDetails['includes']): boolean =>
  programmesOf(user).some(({ pack }) => pack.includes[what]);

/** What her access to a programme is to, for a sentence. */
export const accessTo = ({ pack }: ProgrammeView): string =>
  (pack.modules.some(({ videos }) => videos.some(({ kind }) => kind)) ? 'Lektionen' : 'Videos') +
  (pack.includes.calls || pack.oneToOneCount > 0 ? ' und Calls' : '');

import type { Benefits, Home } from '../../../../contracts/office/dashboard';
import type { Settings } from '../../../../contracts/site/settings';
import type { Db } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import { readOwnOneToOneCalls } from '../../coaching/one-to-one/calls';
import { listAttachments } from '../../content/attachments/attachments';
import { packageById, type Catalog } from '../../content/catalog/catalog';
import { presentGroup } from '../../learning/course/group';
import { memberIn, type Member } from '../../membership/members';
import { defaultGreetings } from '../../site/settings/settings';

const GREETINGS_WITHOUT_ORDER = {
  welcomeText: 'Geh deinen Weg in deinem Tempo.',
  videosText: 'Willkommen in deinen Videomaterialien.',
};

const GREETINGS_FOR_LESSONS = {
  welcomeText: 'Geh deinen Weg in deinem Tempo. Mit jeder Lektion öffnet sich die nächste.',
  videosText:
    'Willkommen in deinem Kurs. Wenn du eine Lektion abschließt, öffnet sich die nächste. Genauso geht es von Modul zu Modul.',
};

type Offered = Settings & { hasHours: boolean };

async function benefitsOf(db: Db, catalog: Catalog, settings: Offered, user: Member): Promise<Benefits> {
  const { details, order, modules } = packageById(catalog, user.packageId);
  const { includes, includesMobileNumber } = details;
  // The texts that we supply promise that each video opens the next. The coach's own are hers to judge.
  const isStrict = order === 'strict' && !modules.some(({ release }) => release);
  const hasOnlyVideos = modules.every(({ videos }) => videos.every(({ kind }) => kind === 'video'));
  const inOrder = hasOnlyVideos ? defaultGreetings : GREETINGS_FOR_LESSONS;
  const supplied = isStrict ? inOrder : GREETINGS_WITHOUT_ORDER;
  const greeting = (name: keyof typeof defaultGreetings) =>
    settings[name] === defaultGreetings[name] ? supplied[name] : settings[name];
  const oneToOneCalls = await readOwnOneToOneCalls(db, catalog, user);
  const booksHere = settings.hasHours ? oneToOneCalls.length > 0 && !user.barrier : undefined;
  const given = (isIncluded: boolean, value: string) =>
    (isIncluded || isAdministrator(user)) && !user.barrier ? value : '';
  const groupUrl = presentGroup(catalog, user)?.communityUrl ?? '';
  return {
    welcomeText: greeting('welcomeText'),
    videosText: greeting('videosText'),
    oneToOneCalls,
    booksHere,
    bookingUrl: booksHere ? '' : given(oneToOneCalls.length > 0, settings.bookingUrl),
    // The coach's text may hold a link or a passcode.
    bookingText: given(oneToOneCalls.length > 0, settings.bookingText),
    communityUrl: groupUrl || given(includes.community, settings.communityUrl),
    literatureUrl: given(includes.community, settings.literatureUrl),
    workbookUrl: given(includes.workbook, settings.workbookUrl),
    mobileNumber: given(includesMobileNumber, settings.mobileNumber),
  };
}

/** The part of her home page that depends on her package, for each of her programmes. */
export async function readBenefits(
  db: Db,
  catalog: Catalog,
  settings: Offered,
  user: Member,
): Promise<Benefits & Pick<Home, 'otherProgrammes'>> {
  const [workbook] = await listAttachments(db, {});
  const offered = workbook ? { ...settings, workbookUrl: workbook.url } : settings;
  const others = [];
  for (const { programmeId } of isAdministrator(user) ? [] : user.elsewhere)
    others.push({ programmeId, ...(await benefitsOf(db, catalog, offered, memberIn(user, programmeId))) });
  return { ...(await benefitsOf(db, catalog, offered, user)), otherProgrammes: others.length > 0 ? others : undefined };
}

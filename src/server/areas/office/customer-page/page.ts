import type { CustomerPage, CustomerProgramme } from '../../../../contracts/office/customer-page';
import { nameOfPackage } from '../../../../common/package-name';
import { isoTime } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import { isAssistant } from '../../../platform/roles';
import { customerById } from '../../accounts/accounts';
import { packageById } from '../../content/catalog/catalog';
import { courseIn, readCourse, type Course } from '../../learning/course/course';
import { addressOfUser, presentCustomer } from '../../learning/course/person';
import { accessesOf } from '../../membership/audience';
import { heldPackageName, readMember, readRules, type Member } from '../../membership/members';
import { nameOfProgramme } from '../../membership/names';
import { presentEnrolments } from '../../membership/present';
import { latestMailsTo } from '../../messaging/listing';
import { readRefusal } from '../../messaging/refused-addresses';
import { readEarlierCalls, readOneToOneCalls } from '../../coaching/one-to-one/calls';
import { playableIds } from '../../learning/progress/outline';
import { readRequests, requestsFor } from '../../coaching/requests/requests';
import { readOrdersOfCustomer } from '../../sales/ties';
import { accessReason, reasonWithoutMoney } from './access-reason';
import { presentCoachNote, readCoachNotes } from './notes';
import type { Services } from '../../../platform/services';
import { readInvitations } from '../customers/invitations';

const LATEST_MAILS = 5;

async function readProgramme(
  db: Db,
  { user, catalog, progress }: Course,
  reasonOf: (member: Member) => string,
): Promise<CustomerProgramme> {
  const { programmeId, enrolmentId, groupId, status, term, barrier, everythingOpen } = user;
  const { details, modules } = packageById(catalog, user.packageId);
  return {
    programmeId,
    enrolmentId,
    groupId,
    status,
    term,
    barrier,
    everythingOpen,
    programmeName: nameOfProgramme(catalog, programmeId),
    package: details.label,
    packageName: nameOfPackage(details),
    groupName: catalog.groups.find(({ id }) => id === groupId)?.name,
    accessReason: reasonOf(user),
    heldPackageName: heldPackageName(catalog, user),
    progress: progress.percentage,
    modules: modules.map((module, index) => ({
      id: module.id,
      number: index + 1,
      name: module.name,
      done: progress.doneCounts[index] ?? 0,
      playable: playableIds([module]).length,
    })),
    oneToOneCalls: await readOneToOneCalls(db, catalog, user),
    earlierCalls: await readEarlierCalls(db, user),
  };
}

export async function readCustomerPage(services: Services, id: number, reader: User): Promise<CustomerPage> {
  const { db } = services;
  const now = services.clock();
  const user = await readMember(db, await customerById(db, id), now);
  const rules = await readRules(db, now);
  const orders = await readOrdersOfCustomer(db, user, rules.catalog);
  const reasonOf = (member: Member) =>
    isAssistant(reader) ? reasonWithoutMoney(member) : accessReason(member, orders, rules);
  const course = await readCourse(db, user);
  const { catalog } = course;
  const elsewhere: CustomerProgramme[] = [];
  for (const { programmeId } of user.elsewhere)
    elsewhere.push(await readProgramme(db, courseIn(course, programmeId), reasonOf));

  return {
    ...presentCustomer(catalog, user, user),
    ...(await readProgramme(db, course, reasonOf)),
    elsewhere,
    invitation: (await readInvitations(services, [user]))(user),
    enrolments: presentEnrolments(user, rules),
    address: addressOfUser(user),
    includesWelcomePackage: accessesOf(user).some(
      ({ packageId }) => packageById(catalog, packageId).details.includes.welcomePackage,
    ),
    welcomePackageSentOn: user.welcome_package_sent_on ?? undefined,
    lastActiveAt: user.last_active_at === null ? undefined : isoTime(user.last_active_at),
    requests: await readRequests(db, requestsFor(db, reader).where('user_id', '=', id).orderBy('id', 'desc'), now),
    orders,
    coachNotes: (await readCoachNotes(db, id)).map(presentCoachNote),
    mails: await latestMailsTo(services, user, LATEST_MAILS),
    addressRefusal: await readRefusal(db, user),
  };
}

import type { CoachNote, CustomerPage, CustomerProgramme } from '../../../../contracts/office/customer-page';
import { nameOfPackage } from '../../../../common/package-name';
import type { Order } from '../../../../contracts/sales/purchases';
import { isoTime } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import { customerById } from '../../accounts/accounts';
import { packageById } from '../../content/catalog/catalog';
import { courseIn, readCourse, type Course } from '../../learning/course/course';
import { addressOfUser, presentCustomer } from '../../learning/course/person';
import { accessesOf } from '../../membership/audience';
import { heldPackageName, readMember, readRules } from '../../membership/members';
import type { Rules } from '../../membership/model';
import { nameOfProgramme } from '../../membership/names';
import { presentEnrolments } from '../../membership/present';
import { latestMailsTo } from '../../messaging/listing';
import { readRefusal } from '../../messaging/refused-addresses';
import { readEarlierCalls, readOneToOneCalls } from '../../coaching/one-to-one/calls';
import { playableIds } from '../../learning/progress/outline';
import { readRequestsOf } from '../../coaching/requests/requests';
import { readOrdersOfCustomer } from '../../sales/ties';
import { accessReason } from './access-reason';
import type { Services } from '../../../platform/services';
import { readInvitations } from '../customers/invitations';

const LATEST_MAILS = 5;

export const presentCoachNote = ({ id, text, created_at }: Row<'coach_notes'>): CoachNote => ({
  id,
  text,
  createdAt: isoTime(created_at),
});

async function readProgramme(
  db: Db,
  { user, catalog, progress }: Course,
  orders: Order[],
  rules: Rules,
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
    accessReason: accessReason(user, orders, rules),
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

export async function readCustomerPage(services: Services, id: number): Promise<CustomerPage> {
  const { db } = services;
  const now = services.clock();
  const user = await readMember(db, await customerById(db, id), now);
  const rules = await readRules(db, now);
  const orders = await readOrdersOfCustomer(db, user, rules.catalog);
  const course = await readCourse(db, user);
  const { catalog } = course;
  const elsewhere: CustomerProgramme[] = [];
  for (const { programmeId } of user.elsewhere)
    elsewhere.push(await readProgramme(db, courseIn(course, programmeId), orders, rules));
  const notes = await db
    .selectFrom('coach_notes')
    .selectAll()
    .where('user_id', '=', id)
    .orderBy('id', 'desc')
    .execute();

  return {
    ...presentCustomer(catalog, user, user),
    ...(await readProgramme(db, course, orders, rules)),
    elsewhere,
    invitation: (await readInvitations(services, [user]))(user),
    enrolments: presentEnrolments(user, rules),
    address: addressOfUser(user),
    includesWelcomePackage: accessesOf(user).some(
      ({ packageId }) => packageById(catalog, packageId).details.includes.welcomePackage,
    ),
    welcomePackageSentOn: user.welcome_package_sent_on ?? undefined,
    lastActiveAt: user.last_active_at === null ? undefined : isoTime(user.last_active_at),
    requests: await readRequestsOf(db, id, now),
    orders,
    coachNotes: notes.map(presentCoachNote),
    mails: await latestMailsTo(services, user, LATEST_MAILS),
    addressRefusal: await readRefusal(db, user),
  };
}

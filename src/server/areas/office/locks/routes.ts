import { formatAppointment } from '../../../../common/german';
import { getLocks, type Locks } from '../../../../contracts/office/locks';
import type { Db, User } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { customerById } from '../../accounts/accounts';
import { passwordBlockedUntil } from '../../accounts/auth/password-check';
import { otherCourses, readCourse } from '../../learning/course/course';
import { readMember, readRules } from '../../membership/members';
import { nameOfProgramme } from '../../membership/names';
import { readRefusal } from '../../messaging/refused-addresses';
import { readOrdersOfCustomer } from '../../sales/ties';
import { accessReason } from '../customer-page/access-reason';
import { locksOf } from './locks';

async function loginObstacles(db: Db, user: User, now: number): Promise<string[]> {
  const name = user.firstname || user.username;
  const blockedUntil = await passwordBlockedUntil(db, user.id, now);
  const hasNoPassword = user.password_hash === null;
  const isNew = user.last_active_at === null;
  return [
    isNew && `${name} war noch nie angemeldet und hat das hier noch nicht gesehen.`,
    hasNoPassword && `${name} hat noch kein Passwort und kommt nur mit einem Link aus einer E-Mail hinein.`,
    blockedUntil &&
      `Nach zu vielen falschen Passwörtern ist die Anmeldung mit Passwort gesperrt, bis ${formatAppointment(blockedUntil)}.`,
    (await readRefusal(db, user)) && `Der Mailserver lehnt ${user.email} ab, deshalb kommt dort kein Link an.`,
  ].filter((sentence) => typeof sentence === 'string');
}

async function readLocks(db: Db, id: number, now: number): Promise<Locks> {
  const member = await readMember(db, await customerById(db, id), now);
  const rules = await readRules(db, now);
  const orders = await readOrdersOfCustomer(db, member, rules.catalog);
  const main = await readCourse(db, member);
  return {
    login: await loginObstacles(db, member, now),
    programmes: [main, ...otherCourses(main)].map((course) => {
      const { programmeId, barrier } = course.user;
      const reason = accessReason(course.user, orders, rules);
      return {
        id: programmeId,
        name: nameOfProgramme(course.catalog, programmeId),
        hasAccess: !barrier,
        accessReason: reason,
        locks: locksOf(course, reason),
      };
    }),
  };
}

export const lockRoutes = ({ db, clock }: Services): Route[] => [
  route(getLocks, async ({ caller, params }) => {
    if (caller.viewerId && params.id !== caller.user.id) throw refuse('view-only');
    return readLocks(db, params.id, clock());
  }),
];

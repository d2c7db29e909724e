import { isAnswered } from '../../../../common/answers';
import { dayOf } from '../../../../common/days';
import { ownAnswer } from '../../../../contracts/learning/answers';
import * as calls from '../../../../contracts/learning/workbook';
import { writeAhead } from '../../../platform/http/answers';
import { route, type Caller, type Route } from '../../../platform/http/route';
import { ownTurn } from '../../../platform/pace';
import type { Services } from '../../../platform/services';
import { callingMember } from '../../membership/members';
import { sendPdf } from '../../site/pdf/send';
import { curvesOf } from '../answers/curves';
import { answersFor, EMPTY, readInPieces, shownTo } from '../answers/reading';
import { obstacleToSharing, readNoticeFor } from '../answers/sharing';
import { readCourse } from '../course/course';
import { openContentOf } from '../course/open-content';
import { readBook, type ReadConversations } from './book';
import { chaptersOf } from './chapters';
import { ownEntries, readJournal, removeEntry, writeEntry } from './journal';
import { printWorkbook } from './printing';

/** Every call reads or writes only what is the caller's own. None asks for access, since her workbook outlasts that. */
export function workbookRoutes(services: Services, readConversations: ReadConversations): Route[] {
  const { db, clock } = services;
  const courseOf = async (caller: Caller) => readCourse(db, await callingMember(services, caller));

  return [
    route(calls.getOwnWorkbook, async ({ caller }) => {
      const course = await courseOf(caller);
      const all = (await readInPieces(answersFor(db, caller))).map((answer) => shownTo(caller, answer));
      // An emptied answer stays in view while it holds what another device had written.
      const answers = all.filter((each) => isAnswered(each) || each.displaced.length > 0);
      const lessons = new Map(answers.map((answer) => [answer.videoId, answer]));
      const shareable = [...lessons.values()].filter((place) => !obstacleToSharing(course, place));
      const { hasVideo } = openContentOf(course);
      function whereOpen(videoId = 0) {
        const video = course.catalog.videos.get(videoId);
        return video && hasVideo(videoId) ? { moduleId: video.moduleId, videoId } : undefined;
      }
      const notice = await readNoticeFor(db, caller);
      await writeAhead(ownAnswer, answers);
      // Joining several long workbooks in one turn would block the server.
      await ownTurn();
      return {
        chapters: chaptersOf(course, answers).map((chapter) => ({
          ...chapter,
          lessons: chapter.lessons.map(({ title, videoId, items }) => ({
            title,
            open: whereOpen(videoId),
            answers: items,
          })),
        })),
        curves: curvesOf(answers, course.catalog).filter(({ points }) => points.length > 1),
        sharingIn: [...new Set(shareable.map(({ programmeId }) => programmeId))],
        notice,
      };
    }),

    route(calls.getWorkbookUse, async ({ caller }) => {
      const some =
        (await answersFor(db, caller).select('id').where('value', '!=', EMPTY).limit(1).executeTakeFirst()) ??
        (caller.viewerId ? undefined : await ownEntries(db, caller.user.id).select('id').limit(1).executeTakeFirst());
      return { hasEntries: some !== undefined };
    }),

    route(calls.workbookPdf, async ({ caller, reply }) => {
      const read = async () => readBook(db, await courseOf(caller), readConversations);
      const { content, bytes } = await printWorkbook(services, read);
      return sendPdf(reply.header('content-length', bytes), `Mein-Workbook-${dayOf(clock())}.pdf`, content);
    }),

    route(calls.listJournal, async ({ caller }) => (await readJournal(db, caller.user.id)).reverse()),

    route(calls.saveJournalEntry, ({ caller: { user }, params: { key }, input }) => {
      // A device's clock may be wrong in either direction.
      const claimed = input.writtenAt === undefined ? Infinity : Date.parse(input.writtenAt);
      const writtenAt = Math.min(clock(), Math.max(user.created_at, claimed));
      return writeEntry(db, { userId: user.id, key }, { ...input, writtenAt });
    }),

    route(calls.deleteJournalEntry, async ({ caller, params: { key }, input }) => ({
      kept: await removeEntry(db, { userId: caller.user.id, key }, input.basis),
    })),
  ];
}

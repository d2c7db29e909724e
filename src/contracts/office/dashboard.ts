import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { welcomeVideo } from '../content/content';
import { defineCall } from '../contract';
import { callRule, callsAtHome, groupCall } from '../coaching/group-calls';
import { mailHealth } from '../messaging/mail';
import { newsItem } from '../coaching/news';
import { oneToOneCall } from '../coaching/one-to-one';
import { memberSettings } from '../site/settings';

/** What one of her packages gives her. A link or text that it lacks is empty. */
const benefits = z.extend(
  z.pick(memberSettings, {
    welcomeText: true,
    videosText: true,
    bookingUrl: true,
    bookingText: true,
    communityUrl: true,
    literatureUrl: true,
    workbookUrl: true,
    mobileNumber: true,
  }),
  { oneToOneCalls: z.array(oneToOneCall), booksHere: z.optional(z.boolean()) },
);
export type Benefits = z.output<typeof benefits>;

const home = z.extend(memberSettings, {
  /** This and the next three describe the weekly call, whether or not it is hers. */
  callRule,
  nextCall: groupCall,
  /** Those before the next one. */
  cancelledCalls: z.array(groupCall),
  /** The next call that still takes topics. */
  topicCall: groupCall,
  /** The calls to which she may come, of all series. Absent if she has none. */
  ownCalls: z.optional(callsAtHome),
  /** Those of today and the next seven days that have not ended, cancelled ones too. Absent if there is none. */
  weekOfCalls: z.optional(z.array(groupCall)),
  /** A package of hers includes the weekly call's recordings, or another recording is meant for her. */
  hasRecordings: z.boolean(),
  /** A weekly scale is due for her. */
  hasCheckIns: z.optional(z.boolean()),
  welcomeVideo: z.optional(welcomeVideo),
  oneToOneCalls: z.array(oneToOneCall),
  /** She books in the academy, and `bookingUrl` is empty. */
  booksHere: z.optional(z.boolean()),
  /** Each conversation with a reply that she has not seen, the latest first. Absent if there is none. */
  replies: z.optional(z.array(z.object({ threadId: z.number(), title: z.string(), excerpt: z.string() }))),
  /** What else she has not seen, in any of her programmes. Absent if there is nothing. */
  news: z.optional(z.array(newsItem)),
  /** The programmes that she has finished, or on which she has left feedback. Absent where there is none. */
  endings: z.optional(z.array(z.object({ programmeId: z.number(), finished: z.boolean() }))),
  /** The same fields above describe her main programme. Absent where she has only that. */
  otherProgrammes: z.optional(z.array(z.extend(benefits, { programmeId: z.number() }))),
});
export type Home = z.output<typeof home>;

export const getHome = defineCall({
  method: 'GET',
  path: 'home',
  access: 'user',
  viewable: true,
  summary:
    "The home page's texts and links, the next group calls, the caller's one-to-one calls and what is new to her. Links are empty while she has no access, or if her package lacks them",
  output: home,
});

export const getOverview = defineCall({
  method: 'GET',
  path: 'admin/overview',
  access: 'admin',
  assistant: true,
  summary: 'The numbers of active customers, completed customers and modules',
  output: z.object({
    usersActive: z.number(),
    usersComplete: z.number(),
    modules: z.number(),
    /** The active customers of each programme. Absent while there is only one. */
    programmes: z.optional(z.array(z.object({ id: z.number(), name: z.string(), usersActive: z.number() }))),
  }),
});

const checklist = z.object({
  content: z.boolean(),
  links: z.boolean(),
  mail: z.boolean(),
  customer: z.boolean(),
  backup: z.boolean(),
});
export type Checklist = z.output<typeof checklist>;

/** How many finishes, pieces of feedback and narrowed permissions to quote the coach has not read. */
const endingNews = z.object({
  finishes: z.number(),
  /** Who has finished last, of those. */
  latestName: z.optional(z.string()),
  feedback: z.number(),
  narrowings: z.number(),
});
export type EndingNews = z.output<typeof endingNews>;

export const getAcademyStatus = defineCall({
  method: 'GET',
  path: 'admin/status',
  access: 'admin',
  assistant: true,
  summary: 'Which first steps are done, whether mail goes out, and how many requests, conversations and orders wait',
  output: z.object({
    checklist: coachOnly(checklist, { content: true, links: true, mail: true, customer: true, backup: true }),
    /** The setting, which is offered beside the first steps. */
    polishedGerman: coachOnly(z.boolean(), false),
    mail: mailHealth,
    openRequests: z.number(),
    waitingThreads: coachOnly(z.number(), 0),
    waitingOrders: coachOnly(z.number(), 0),
    /** Absent until somebody has finished a programme. */
    endings: coachOnly(z.optional(endingNews)),
  }),
  silent: true,
});

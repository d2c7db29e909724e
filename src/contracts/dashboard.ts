import * as z from 'zod/mini';
import { defineCall } from './contract';
import { mailStatus } from './mail';
import { memberSettings, publicLinks } from './settings';

export const getSite = defineCall({
  method: 'GET',
  path: 'site',
  access: 'public',
  summary: 'The public links, and whether the academy still waits for its first administrator',
  output: z.object({ links: publicLinks, awaitsSetup: z.boolean() }),
  silent: true,
});

const home = z.extend(memberSettings, { nextCall: z.object({ startsAt: z.string(), topicsDueAt: z.string() }) });
export type Home = z.output<typeof home>;

export const getHome = defineCall({
  method: 'GET',
  path: 'home',
  access: 'user',
  summary: "The home page's texts and links, and the next group call",
  output: home,
});

export const getOverview = defineCall({
  method: 'GET',
  path: 'admin/overview',
  access: 'admin',
  summary: 'The numbers of active customers, completed customers and modules',
  output: z.object({ usersActive: z.number(), usersComplete: z.number(), modules: z.number() }),
});

const checklist = z.object({ content: z.boolean(), links: z.boolean(), mail: z.boolean(), customer: z.boolean() });
export type Checklist = z.output<typeof checklist>;

export const getAcademyStatus = defineCall({
  method: 'GET',
  path: 'admin/status',
  access: 'admin',
  summary: 'Which first steps are done, and whether mail goes out',
  output: z.object({ checklist, mail: mailStatus }),
  silent: true,
});

import * as z from 'zod/mini';
import { JOURNAL_ENTRY_LENGTH } from '../../common/journal';
import { defineCall, defineRaw, writtenSeparately } from '../contract';
import { withoutNul } from '../fields';
import { curve, ownAnswer, sharingNotice } from './answers';

const lesson = z.object({
  /** As it was called when she last answered there. */
  title: z.string(),
  /** Where it is now. Absent if it has been deleted or is locked for her. */
  open: z.optional(z.object({ moduleId: z.number(), videoId: z.number() })),
  answers: z.array(writtenSeparately(ownAnswer)),
});

/** A module, or the weekly check-ins. */
const chapter = z.object({
  key: z.string(),
  /** Such as "Modul 5", after the programme's name where the workbook spans several. It may be empty. */
  place: z.string(),
  title: z.string(),
  lessons: z.array(lesson),
});
export type WorkbookChapter = z.output<typeof chapter>;

export const getOwnWorkbook = defineCall({
  method: 'GET',
  path: 'user/workbook',
  access: 'user',
  viewable: true,
  summary: "Get the caller's answers in the order of the course, and her curves, also after her access has ended",
  output: z.object({
    chapters: z.array(chapter),
    curves: z.array(curve),
    /** The ids of those of its programmes in which she can share. */
    sharingIn: z.array(z.number()),
    notice: sharingNotice,
  }),
});

export const getWorkbookUse = defineCall({
  method: 'GET',
  path: 'user/workbook/use',
  access: 'user',
  viewable: true,
  summary: 'Tell whether the caller has an answer or a journal entry',
  output: z.object({ hasEntries: z.boolean() }),
  silent: true,
});

export const workbookPdf = defineRaw({
  method: 'GET',
  path: 'user/workbook/pdf',
  access: 'user',
  summary: "Get the caller's answers, conversations, notes and journal as a PDF, also after her access has ended",
  answer: 'protocol',
});

const journalEntry = z.object({ key: z.string(), text: z.string(), writtenAt: z.string() });
export type JournalEntry = z.output<typeof journalEntry>;

const entryText = z.string().check(z.trim(), z.maxLength(JOURNAL_ENTRY_LENGTH, 'entry-too-long'), withoutNul);

export const listJournal = defineCall({
  method: 'GET',
  path: 'journal',
  access: 'user',
  summary: "List the caller's journal entries, newest first. Nobody else can read them",
  output: z.array(writtenSeparately(journalEntry)),
  silent: true,
});

export const saveJournalEntry = defineCall({
  method: 'PUT',
  path: 'journal/:key',
  access: 'user',
  summary:
    'Write or change a journal entry, under a key of up to 64 letters, digits and hyphens that the caller makes up. If the entry no longer reads as `basis`, the text is kept beside it under another key',
  input: z.object({
    text: entryText.check(z.minLength(1)),
    basis: z.optional(entryText),
    /** For a new entry that has waited on a device. A time in the future counts as now. */
    writtenAt: z.optional(z.iso.datetime('invalid-date')),
  }),
  output: journalEntry,
});

export const deleteJournalEntry = defineCall({
  method: 'DELETE',
  path: 'journal/:key',
  access: 'user',
  summary: "Delete one of the caller's journal entries. It is kept if it no longer reads as `basis`",
  input: z.object({ basis: z.optional(entryText) }),
  output: z.object({ kept: z.boolean() }),
});

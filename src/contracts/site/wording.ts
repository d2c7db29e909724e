import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { nothing, requiredLine, requiredMessage } from '../fields';

const mailText = z.object({ subject: requiredLine, text: requiredMessage });

export const getMailWording = defineCall({
  method: 'GET',
  path: 'wording/mails',
  access: 'admin',
  summary: 'List the mails that the coach has reworded, keyed by name',
  output: z.record(z.string(), z.object({ subject: z.string(), text: z.string() })),
});

export const rewordMail = defineCall({
  method: 'PUT',
  path: 'wording/mails/:name',
  access: 'admin',
  summary: "Change a mail's subject, its text or both. Sending the original wording resets it",
  input: z.partial(mailText),
  output: nothing,
});

const textWording = z.object({
  name: z.string(),
  /** As the specification quotes it. */
  original: z.string(),
  /** Absent for a text that needs no polish. */
  polished: z.optional(z.string()),
  /** What is shown unless the coach has her `own` wording. */
  standard: z.string(),
  own: z.optional(z.string()),
});
export type TextWording = z.output<typeof textWording>;

export const getTextWording = defineCall({
  method: 'GET',
  path: 'wording/texts',
  access: 'admin',
  summary: "List the interface's texts that can be changed, each in its original, its polished and the coach's wording",
  output: z.object({ polishedGerman: z.boolean(), texts: z.array(textWording) }),
});

export const rewordText = defineCall({
  method: 'PUT',
  path: 'wording/texts/:name',
  access: 'admin',
  summary: "Change one of the interface's texts. Sending its `standard` wording, at first the original, resets it",
  input: z.object({ text: requiredLine }),
  output: nothing,
});
